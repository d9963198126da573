"""Grading files on every core. A file that hangs or kills its process loses only its own result."""

from collections.abc import Generator, Sequence
from concurrent.futures import as_completed

from grader.batch.files import File
from grader.report import Report
from grader.sandbox.processes import Crashed, TimedOut, run_all
from grader.spec.loading import load_snapshot
from grader.spec.snapshot import Snapshot


def grade_all(
    snapshot: Snapshot, files: Sequence[File], *, seed: int, workers: int, timeout: float
) -> Generator[tuple[int, Report | str], None, None]:
    """Each file's index with its report, or with why it has none, in the order of finishing.

    The limit on steps ends a student's endless loop. `timeout`, in seconds, ends work that is not counted in steps.
    """
    with run_all(_grade, [(snapshot, file, seed) for file in files], workers=workers, timeout=timeout) as futures:
        indexes = {future: index for index, future in enumerate(futures)}
        for future in as_completed(futures):
            match future.exception():
                case None:
                    yield indexes[future], future.result()
                case TimedOut():
                    yield indexes[future], f"Grading was stopped after {timeout:g} seconds."
                case Crashed():
                    yield indexes[future], "The process that graded this file died."
                case error:
                    yield indexes[future], f"The grader failed: {error}"


def _grade(snapshot: Snapshot, file: File, seed: int) -> Report:
    return file.graded(load_snapshot(snapshot), seed)
