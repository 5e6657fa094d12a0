/* As much of the CUDA driver's interface as the cuBLAS example and its stand-in use. */
#include <stddef.h>

typedef int CUdevice;
typedef struct CUctx_st *CUcontext;
typedef struct CUstream_st *CUstream;
typedef enum { CUDA_SUCCESS } CUresult;

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device);
CUresult cuDevicePrimaryCtxRelease_v2(CUdevice device);
#define cuDevicePrimaryCtxRelease cuDevicePrimaryCtxRelease_v2
CUresult cuCtxSetCurrent(CUcontext context);
CUresult cuStreamSynchronize(CUstream stream);
CUresult cuMemcpyAsync(const void *to, const void *from, size_t size, CUstream stream);
