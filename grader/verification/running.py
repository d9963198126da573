"""Verifying exercises on every core. One that hangs or kills its process loses only its own result."""

import os
import tempfile
from collections.abc import Generator, Sequence
from pathlib import Path

from grader.errors import ExerciseError
from grader.sandbox.processes import Crashed, TimedOut, run_all
from grader.spec.catalogue import slug_of
from grader.spec.loading import load
from grader.verification import verify
from grader.verification.result import Finding, Verification
from grader.verification.watchdog import watching

TIMEOUT = 200  # seconds for each seed of an exercise, and ten times that for its mutants


def verify_all(folders: Sequence[Path], *, seeds: int, mutate: bool, jobs: int) -> Generator[Verification, None, None]:
    """In the order of the folders."""
    timeout = TIMEOUT * (seeds + 10 if mutate else seeds)
    with run_all(_verify, [(folder, seeds, mutate) for folder in folders], workers=jobs, timeout=timeout) as futures:
        for folder, future in zip(folders, futures, strict=True):
            try:
                yield future.result()
            except TimedOut:
                yield _broken(folder, f"Verifying it was stopped after {timeout} seconds.")
            except Crashed:
                yield _broken(folder, "The process that verified it died.")


def _verify(folder: Path, seeds: int, mutate: bool) -> Verification:
    os.dup2(2, 1)  # what an exercise prints must not get into the report
    try:
        with watching(tempfile.gettempdir()):  # this process's own folder; exercises are copied there to run
            return verify(load(folder), seeds=seeds, mutate=mutate)
    except (ExerciseError, OSError) as error:
        return _broken(folder, str(error))


def _broken(folder: Path, cause: str) -> Verification:
    return Verification(exercise=slug_of(folder), findings=[Finding.of_cause(cause)])
