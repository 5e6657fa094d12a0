; Samples one bindless image at a mipmap level, and writes that to the first pixel of another.
; OpenCL C cannot spell the conversion of a handle.
target triple = "spirv64v1.2"

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1)
%sampled = type target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0)

declare spir_func %image @_Z33__spirv_ConvertHandleToImageINTELm(i64)
declare spir_func %sampled @_Z40__spirv_ConvertHandleToSampledImageINTELm(i64)
declare spir_func <4 x float> @_Z38__spirv_ImageSampleExplicitLod_Rfloat4PU3AS120__spirv_SampledImageDv2_fif(%sampled, <2 x float>, i32, float)
declare spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(%image, <2 x i32>, <4 x float>)

define spir_kernel void @sample(i64 %from, i64 %to, <2 x float> %at, float %level) {
  %source = call spir_func %sampled @_Z40__spirv_ConvertHandleToSampledImageINTELm(i64 %from)
  %target = call spir_func %image @_Z33__spirv_ConvertHandleToImageINTELm(i64 %to)
  %colour = call spir_func <4 x float> @_Z38__spirv_ImageSampleExplicitLod_Rfloat4PU3AS120__spirv_SampledImageDv2_fif(%sampled %source, <2 x float> %at, i32 2, float %level)
  call spir_func void @_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(%image %target, <2 x i32> zeroinitializer, <4 x float> %colour)
  ret void
}
