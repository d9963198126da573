"""Verifying exercises on every core. One that hangs or kills its process costs only its own result."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from pebble import ProcessExpired

from grader.errors import ExerciseError
from grader.sandbox.processes import spawned
from grader.spec.catalogue import slug_of
from grader.spec.loading import load
from grader.verification import verify
from grader.verification.result import Finding, Verification
from grader.verification.watchdog import watching

TIMEOUT = 200  # seconds for each seed of an exercise, and ten times that for its mutants


def verify_all(folders: Sequence[Path], *, seeds: int, mutate: bool, jobs: int) -> Iterator[Verification]:
    """In the order of the folders."""
    timeout = TIMEOUT * (seeds + 10 * mutate)
    with spawned(min(jobs, len(folders))) as pool:
        futures = [pool.schedule(_verify, [folder, seeds, mutate], timeout=timeout) for folder in folders]
        for folder, future in zip(folders, futures, strict=True):
            try:
                yield future.result()
            except TimeoutError:
                yield _broken(folder, f"Verifying it was stopped after {timeout} seconds.")
            except ProcessExpired:
                yield _broken(folder, "The process that verified it died.")


def _verify(folder: Path, seeds: int, mutate: bool) -> Verification:
    os.dup2(2, 1)  # what an exercise prints must not get into the report
    try:
        with watching(tempfile.gettempdir()):  # the pool's own, to which exercises are copied before they run
            return verify(load(folder), seeds=seeds, mutate=mutate)
    except (ExerciseError, OSError) as error:
        return _broken(folder, str(error))


def _broken(folder: Path, cause: str) -> Verification:
    return Verification(exercise=slug_of(folder), findings=[Finding.of_cause(cause)])
