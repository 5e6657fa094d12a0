"""The parts of dpnp that call oneMKL, against NumPy."""

from typing import Any

import dpnp  # type: ignore[import-untyped]
import numpy
import pytest

DTYPES = pytest.mark.parametrize("dtype", ["f4", "f8", "c16"])


def matrix(dtype: str, *shape: int) -> Any:
    real, imaginary = numpy.random.default_rng(1).standard_normal((2, *shape))
    return (real + 1j * imaginary if dtype == "c16" else real).astype(dtype)


def assert_close(actual: Any, expected: Any) -> None:
    tolerance = 200 * numpy.finfo(actual.dtype).eps * numpy.abs(expected).max()
    numpy.testing.assert_allclose(actual.asnumpy(), expected, rtol=0, atol=tolerance)


def test_the_device_is_ours() -> None:
    assert dpnp.ones(1).sycl_device.sycl_platform.name == "ur-rs native CPU"


@DTYPES
def test_matmul(dtype: str) -> None:
    a, b = matrix(dtype, 3, 70, 90), matrix(dtype, 3, 90, 50)
    assert_close(dpnp.array(a) @ dpnp.array(b), a @ b)
    assert_close(dpnp.array(a[0]) @ dpnp.array(b[0]), a[0] @ b[0])


@DTYPES
def test_fft(dtype: str) -> None:
    a = matrix(dtype, 64, 100)
    assert_close(dpnp.fft.fft(dpnp.array(a)), numpy.fft.fft(a))
    assert_close(dpnp.fft.ifft2(dpnp.array(a)), numpy.fft.ifft2(a))


@DTYPES
def test_linalg(dtype: str) -> None:
    a = matrix(dtype, 40, 40)
    a = a @ a.conj().T + 40 * numpy.eye(40, dtype=dtype)
    for name in ["inv", "cholesky", "eigvalsh", "svdvals"]:
        assert_close(getattr(dpnp.linalg, name)(dpnp.array(a)), getattr(numpy.linalg, name)(a))
    assert_close(dpnp.linalg.solve(dpnp.array(a), dpnp.array(a[0])), numpy.linalg.solve(a, a[0]))
    q, r = dpnp.linalg.qr(dpnp.array(a))
    assert_close(q @ r, a)


def test_random() -> None:
    first, again = (dpnp.random.RandomState(7).normal(3, 2, 100_000).asnumpy() for _ in range(2))
    assert (first == again).all()
    assert abs(first.mean() - 3) < 0.05 and abs(first.std() - 2) < 0.05
    counts = numpy.bincount(dpnp.random.RandomState(7).randint(0, 10, 100_000).asnumpy())
    assert len(counts) == 10 and abs(counts - 10_000).max() < 500
