"""A pytest plugin that keeps a fixed sample of the tests: one in ``--one-in``."""

import zlib

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--one-in", type=int, default=1)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    one_in = config.getoption("--one-in")
    items[:] = [item for item in items if zlib.crc32(item.name.encode()) % one_in == 0]
