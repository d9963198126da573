"""Grading files on every core. A file that hangs or kills its process costs only its own result."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, as_completed

from pebble import ProcessExpired

from grader.batch.files import File
from grader.report import Report
from grader.sandbox.processes import spawned
from grader.spec.loading import load_snapshot
from grader.spec.snapshot import Snapshot


def grade_all(
    snapshot: Snapshot, files: Sequence[File], *, seed: int, workers: int, timeout: float
) -> Iterator[tuple[int, Report | str]]:
    """Each file's index with its report, or with why it has none, in the order of finishing.

    Fuel ends a student's endless loop. `timeout`, in seconds, is the backstop for what fuel does not meter.
    """
    with spawned(min(workers, len(files))) as pool:
        jobs: dict[Future[Report], int] = {
            pool.schedule(_grade, [snapshot, file, seed], timeout=timeout): i for i, file in enumerate(files)
        }
        for job in as_completed(jobs):
            match job.exception():
                case None:
                    yield jobs[job], job.result()
                case TimeoutError():
                    yield jobs[job], f"Grading was stopped after {timeout:g} seconds."
                case ProcessExpired():
                    yield jobs[job], "The process that graded this file died."
                case error:
                    yield jobs[job], f"The grader broke: {type(error).__name__}: {error}"


def _grade(snapshot: Snapshot, file: File, seed: int) -> Report:
    return file.graded(load_snapshot(snapshot), seed)
