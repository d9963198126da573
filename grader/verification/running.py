"""Verifying exercises on every core. One that hangs or kills its process costs only its own result."""

import multiprocessing
import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from pebble import ProcessExpired, ProcessPool

from grader.batch.running import _work_in
from grader.catalogue import slug_of
from grader.errors import ExerciseError
from grader.loading import load
from grader.verification import verify
from grader.verification.result import Finding, Verification

TIMEOUT = 200  # seconds for each seed of an exercise, and ten times that for its mutants


def verify_all(folders: Sequence[Path], *, seeds: int, mutate: bool, jobs: int) -> Iterator[Verification]:
    """In the order of the folders."""
    timeout = TIMEOUT * (seeds + 10 * mutate)
    os.environ["PYTHONSAFEPATH"] = "1"
    with tempfile.TemporaryDirectory(prefix="algomark-verify-") as scratch:
        spawn = multiprocessing.get_context("spawn")
        pool = ProcessPool(min(jobs, len(folders)), initializer=_work_in, initargs=[scratch], context=spawn)
        try:
            futures = [pool.schedule(_verify, [folder, seeds, mutate], timeout=timeout) for folder in folders]
            for folder, future in zip(folders, futures, strict=True):
                try:
                    yield future.result()
                except TimeoutError:
                    yield _broken(folder, f"It was stopped after {timeout} seconds. Does a generator or checker loop?")
                except ProcessExpired:
                    yield _broken(folder, "The process that verified it died.")
        finally:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def _verify(folder: Path, seeds: int, mutate: bool) -> Verification:
    os.dup2(2, 1)  # what an exercise prints must not get into the report
    try:
        return verify(load(folder), seeds=seeds, mutate=mutate)
    except (ExerciseError, OSError) as error:
        return _broken(folder, str(error))


def _broken(folder: Path, cause: str) -> Verification:
    return Verification(exercise=slug_of(folder), findings=[Finding.of_cause(cause)])
