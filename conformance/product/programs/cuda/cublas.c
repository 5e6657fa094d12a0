/* Stands in for cuBLAS on the simulated driver: it multiplies on the host, in the stream's order. */
#include <stdlib.h>

#include "cublas_v2.h"
#include "cuda.h"

cublasStatus_t cublasCreate(cublasHandle_t *handle) {
  *handle = calloc(1, sizeof **handle);
  return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasDestroy(cublasHandle_t handle) {
  free(handle);
  return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t stream) {
  *handle = stream;
  return CUBLAS_STATUS_SUCCESS;
}

static int copy(void *to, const void *from, int count, CUstream stream) {
  return cuMemcpyAsync(to, from, count * sizeof(float), stream) || cuStreamSynchronize(stream);
}

cublasStatus_t cublasSgemm(cublasHandle_t handle, cublasOperation_t on_a, cublasOperation_t on_b,
                           int m, int n, int k, const float *alpha, const float *a, int lda,
                           const float *b, int ldb, const float *beta, float *c, int ldc) {
  float *x = malloc((lda * k + ldb * n + ldc * n) * sizeof *x), *y = x + lda * k, *z = y + ldb * n;
  int failed = copy(x, a, lda * k, *handle) || copy(y, b, ldb * n, *handle) ||
               copy(z, c, ldc * n, *handle);
  for (int column = 0; column < n; ++column)
    for (int row = 0; row < m; ++row) {
      float sum = 0;
      for (int i = 0; i < k; ++i)
        sum += x[row + i * lda] * y[i + column * ldb];
      z[row + column * ldc] = *alpha * sum + *beta * z[row + column * ldc];
    }
  failed |= copy(c, z, ldc * n, *handle);
  free(x);
  return failed ? CUBLAS_STATUS_EXECUTION_FAILED : CUBLAS_STATUS_SUCCESS;
}
