"""Times dpnp under ``ur run`` and on Intel's OpenCL CPU runtime, in turns, and checks results.

Run it with the Python that has dpnp and intel-opencl-rt, and with ``ur`` on the path.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy

# Each takes dpnp or NumPy, and that module's arrays.
OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "add f4": lambda m, a: a.x + a.y,
    "multiply scalar f8": lambda m, a: a.wide * 2.5,
    "add strided": lambda m, a: a.x[::2] + a.y[1::2],
    "add broadcast": lambda m, a: a.table + a.table[0],
    "exp f4": lambda m, a: m.exp(a.x),
    "sin f8": lambda m, a: m.sin(a.wide),
    "compare": lambda m, a: a.x < a.y,
    "astype": lambda m, a: a.index.astype("f8"),
    "where": lambda m, a: m.where(a.mask, a.x, a.y),
    "sum f8": lambda m, a: a.wide.sum(),
    "sum of rows": lambda m, a: a.table.sum(axis=1),
    "sum of columns": lambda m, a: a.table.sum(axis=0),
    "max": lambda m, a: a.x.max(),
    "argmax": lambda m, a: a.x.argmax(),
    "cumsum": lambda m, a: m.cumsum(a.index),
    "sort f4": lambda m, a: m.sort(a.x),
    "argsort i4": lambda m, a: m.argsort(a.index, kind="stable"),
    "take": lambda m, a: m.take(a.x, a.index),
    "mask": lambda m, a: a.x[a.mask],
    "nonzero": lambda m, a: m.nonzero(a.mask)[0],
    "transpose": lambda m, a: m.ascontiguousarray(a.table.T),
}


def inputs(size: int) -> SimpleNamespace:
    random = numpy.random.default_rng(1)
    x, y = random.random((2, size), dtype="f4")
    side = int(size**0.5)
    return SimpleNamespace(
        x=x,
        y=y,
        wide=x.astype("f8"),
        mask=x < y,
        index=random.integers(size, size=size, dtype="i4"),
        table=x[: side * side].reshape(side, side),
    )


def settle() -> None:
    """Waits until no thread of this process is at work, so that the other stack is timed alone."""
    for _ in range(1000):
        before = time.process_time()
        time.sleep(0.01)
        if time.process_time() - before < 0.001:
            return


def serve() -> None:
    """Answers each request with the seconds that one call takes, waiting for its result."""
    import dpnp  # type: ignore[import-untyped]

    loaded, checked = 0, ""
    for line in sys.stdin:
        name, size = json.loads(line)
        if size != loaded:
            host, loaded, checked = inputs(size), size, ""
            device = SimpleNamespace(**{key: dpnp.array(it) for key, it in vars(host).items()})
        operation, queue = OPERATIONS[name], device.x.sycl_queue
        if name != checked:
            actual, checked = operation(dpnp, device).asnumpy(), name
            expected, tolerance = operation(numpy, host), 1e-4 if actual.dtype.kind == "f" else 0
            if not numpy.array_equal(actual, expected):
                numpy.testing.assert_allclose(actual, expected, rtol=tolerance)
            settle()
        calls, start = 0, time.perf_counter()
        while calls == 0 or time.perf_counter() - start < 0.01:
            operation(dpnp, device)
            queue.wait()
            calls += 1
        seconds = (time.perf_counter() - start) / calls
        settle()
        print(seconds, flush=True)


def ask(worker: subprocess.Popen[str], name: str, size: int) -> float:
    assert worker.stdin and worker.stdout
    print(json.dumps([name, size]), file=worker.stdin, flush=True)
    return float(worker.stdout.readline() or sys.exit(f"a worker failed on {name}, {size}"))


def compare(names: list[str], sizes: list[int], samples: int) -> None:
    command = [sys.executable, __file__, "--serve"]
    intel = {
        "OCL_ICD_FILENAMES": f"{sys.prefix}/lib/libintelocl.so",
        "ONEAPI_DEVICE_SELECTOR": "opencl:cpu",
        "LD_LIBRARY_PATH": f"{sys.prefix}/lib",
    }
    workers = [
        subprocess.Popen(line, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        for line, env in [
            (["ur", "run", "--device", "native_cpu", "--", *command], dict(os.environ)),
            (command, os.environ | intel),
        ]
    ]
    print(f"{'microseconds, best sample':32}{'ours':>12}{'Intel':>12}{'ratio':>8}")
    ratios: list[float] = []
    for size in sizes:
        for name in names:
            turns = [[ask(worker, name, size) for worker in workers] for _ in range(samples)]
            ours, peer = (min(times) * 1e6 for times in zip(*turns, strict=True))
            ratios.append(peer / ours)
            print(f"{name:22}{size:10}{ours:12.1f}{peer:12.1f}{ratios[-1]:8.2f}", flush=True)
        print(f"geometric mean at {size}: {statistics.geometric_mean(ratios[-len(names) :]):.2f}")
    print(f"geometric mean: {statistics.geometric_mean(ratios):.2f}")
    for worker in workers:
        worker.communicate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filters", nargs="*", default=[""], help="parts of operations' names")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 10**4, 10**6, 10**8])
    parser.add_argument("--samples", type=int, default=7)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    names = [name for name in OPERATIONS if any(part in name for part in args.filters)]
    if args.serve:
        serve()
    elif names:
        compare(names, args.sizes, args.samples)
    else:
        parser.error(f"the operations are {', '.join(OPERATIONS)}")


if __name__ == "__main__":
    main()
