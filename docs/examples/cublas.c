/* Multiplies two USM matrices with cuBLAS, between two UR kernels on one queue.
 *
 *   ONEAPI_DEVICE_SELECTOR=cuda:0 cublas saxpy.spv
 */
#include <cublas_v2.h>
#include <cuda.h>

#include "common.h"

enum { N = 512, COUNT = N * N };
static float host[COUNT];

struct product {
  cublasHandle_t blas;
  const float *a, *b;
  float *c;
  bool is_queued;
};

/* The queue's native handle is, during this call, a stream that follows the earlier commands. */
static void multiply(ur_queue_handle_t queue, void *data) {
  struct product *p = data;
  const float one = 1, zero = 0;
  ur_native_handle_t stream;
  CHECK(urQueueGetNativeHandle(queue, NULL, &stream));
  p->is_queued = cublasSetStream(p->blas, (cudaStream_t)stream) == CUBLAS_STATUS_SUCCESS &&
                 cublasSgemm(p->blas, CUBLAS_OP_N, CUBLAS_OP_N, N, N, N, &one, p->a, N, p->b, N,
                             &zero, p->c, N) == CUBLAS_STATUS_SUCCESS;
}

/* y += a * x */
static void saxpy(ur_queue_handle_t queue, ur_kernel_handle_t kernel, float a, const float *x,
                  float *y) {
  const size_t offset = 0, count = COUNT;
  const ur_exp_kernel_arg_properties_t arguments[] = {
      value_argument(0, &a, sizeof a), pointer_argument(1, x), pointer_argument(2, y)};
  CHECK(urEnqueueKernelLaunchWithArgsExp(queue, kernel, 1, &offset, &count, NULL, 3, arguments,
                                         NULL, 0, NULL, NULL));
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s KERNEL_FILE\n", argv[0]);
    return EXIT_FAILURE;
  }
  ur_device_handle_t devices[MAX_HANDLES];
  ur_context_handle_t context;
  uint32_t device_count = start(devices);
  CHECK(urContextCreate(device_count, devices, NULL, &context));

  /* A context may hold several devices, so the way to CUDA's context is through a device. */
  ur_native_handle_t native_device;
  CUcontext native_context;
  struct product p;
  CHECK(urDeviceGetNativeHandle(devices[0], &native_device));
  if (cuDevicePrimaryCtxRetain(&native_context, (CUdevice)native_device) != CUDA_SUCCESS ||
      cuCtxSetCurrent(native_context) != CUDA_SUCCESS ||
      cublasCreate(&p.blas) != CUBLAS_STATUS_SUCCESS) {
    fprintf(stderr, "cuBLAS does not start on this device\n");
    return EXIT_FAILURE;
  }

  ur_queue_handle_t queue;
  ur_kernel_handle_t kernel;
  ur_program_handle_t program = build(context, devices[0], argv[1]);
  CHECK(urQueueCreate(context, devices[0], NULL, &queue));
  CHECK(urKernelCreate(program, "saxpy", &kernel));
  const float one = 1;
  float *matrices[3];
  for (int i = 0; i < 3; ++i) {
    CHECK(urUSMDeviceAlloc(context, devices[0], NULL, NULL, sizeof host, (void **)&matrices[i]));
    CHECK(urEnqueueUSMFill(queue, matrices[i], sizeof one, &one, sizeof host, 0, NULL, NULL));
  }
  float *a = matrices[0], *b = matrices[1], *c = matrices[2];
  p.a = a, p.b = b, p.c = c;

  saxpy(queue, kernel, 2, a, b); /* b = 3 */
  CHECK(urEnqueueNativeCommandExp(queue, multiply, &p, 0, NULL, NULL, 0, NULL, NULL));
  saxpy(queue, kernel, 5, a, c); /* c = 3 N + 5 */
  CHECK(urEnqueueUSMMemcpy(queue, true, host, c, sizeof host, 0, NULL, NULL));

  size_t right = 0;
  for (size_t i = 0; i < COUNT; ++i)
    right += host[i] == 3 * N + 5;
  printf("%zu of %d results are right\n", right, COUNT);

  cublasDestroy(p.blas);
  for (int i = 0; i < 3; ++i)
    CHECK(urUSMFree(context, matrices[i]));
  CHECK(urKernelRelease(kernel));
  CHECK(urProgramRelease(program));
  CHECK(urQueueRelease(queue));
  CHECK(urContextRelease(context));
  cuDevicePrimaryCtxRelease((CUdevice)native_device);
  stop();
  return p.is_queued && right == COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}
