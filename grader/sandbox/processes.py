"""Spawned processes to grade in."""

import multiprocessing
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from pebble import ProcessPool


@contextmanager
def spawned(workers: int) -> Iterator[ProcessPool]:
    """A pool that replaces a process that hangs or dies. Leaving it stops whatever is still running."""
    # A spawned Python imports from the current folder first, where a student's file may be called random.py.
    os.environ["PYTHONSAFEPATH"] = "1"
    with tempfile.TemporaryDirectory(prefix="algomark-pool-") as scratch:  # a stopped worker leaves its files behind
        spawn = multiprocessing.get_context("spawn")
        pool = ProcessPool(workers, initializer=_work_in, initargs=[scratch], context=spawn)
        try:
            yield pool
        finally:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def _work_in(scratch: str) -> None:
    tempfile.tempdir = scratch
