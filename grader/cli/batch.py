"""`algomark batch`: a class's folder or zip, to a grade sheet and a report for each student."""

import os
import secrets
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import get_args

import click

from grader import sandbox
from grader.batch import archive, sheet, students
from grader.batch.moodle import Worksheet
from grader.batch.running import grade_all
from grader.errors import UsageError
from grader.formats import terminal
from grader.report import Feedback
from grader.spec import catalogue
from grader.spec.loading import load
from grader.text.words import visible


@click.command()
@click.argument("exercise")
@click.argument("submissions", metavar="FOLDER_OR_ZIP", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default="grades.csv",
    show_default=True,
    help="The grade sheet. The reports and the seed are put beside it.",
)
@click.option(
    "--worksheet",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Moodle's grading worksheet, of which a filled-in copy is made.",
)
@click.option("--grade-column", default="Grade", help="The worksheet's heading for the grade, if not in English.")
@click.option("--seed", type=click.IntRange(min=0), help="By default the last run's, or a new secret one.")
@click.option("--feedback", type=click.Choice(get_args(Feedback)), default="full", help="What reports show.")
@click.option("--workers", type=click.IntRange(min=1), help="Processes to grade in. By default, one for each core.")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    default=120,
    show_default=True,
    help="Seconds after which a file is left without a score.",
)
def batch(
    exercise: str,
    submissions: Path,
    output: Path,
    worksheet: Path | None,
    grade_column: str,
    seed: int | None,
    feedback: Feedback,
    workers: int | None,
    timeout: float,
) -> None:
    """Grade a class: a folder, or the zip that Canvas or Moodle downloads.

    Every file gets a row, and a student's best file counts. The exit status is 0, or 3 if some file was left
    without a score.
    """
    reports, record, filled = (
        output.with_name(output.stem + ending) for ending in ("-reports", "-seed.txt", "-moodle.csv")
    )
    given = [submissions, worksheet] if worksheet else [submissions]
    if output.suffix.lower() != ".csv":
        raise UsageError(f"The grade sheet is a CSV file, so its name must end with .csv, and {output.name} does not.")
    for path in given:
        if path.resolve() in (output.resolve(), reports.resolve(), filled.resolve()):
            raise UsageError(f"The results would replace {path}. Choose another --output.")
    snapshot = load(catalogue.find(exercise)).snapshot
    moodle = Worksheet.read(worksheet, grade_column) if worksheet else None
    files = archive.read(submissions, leave_out=[output, reports, record, filled, *given[1:]])
    sandbox.prepare()

    try:
        seed = _saved_seed(seed, record)
        results = grade_all(snapshot, files, seed=seed, workers=workers or os.cpu_count() or 1, timeout=timeout)
        with closing(results), click.progressbar(results, len(files), "Grading", show_pos=True, file=sys.stderr) as bar:
            outcomes = dict(bar)
        owners = students.owners([file.name for file in files])
        rows = [sheet.SheetRow(owners[i], file.name, outcomes[i]) for i, file in enumerate(files)]
        sheet.write_sheet(rows, sheet.write_reports(rows, reports, feedback), output)
        lines = [*_summary(rows), f"Grades:    {output}", f"Reports:   {reports}", f"Seed:      {record}"]
        if moodle:
            remarks = moodle.fill(sheet.best_rows(rows).values())
            moodle.write(filled)
            lines += [f"Worksheet: {filled}", *(f"  {remark}" for remark in remarks)]
    except OSError as error:
        raise UsageError(f"Cannot write {error.filename or output}: {error.strerror}.") from error
    terminal.show(visible("\n".join(lines)) + "\n")
    raise SystemExit(3 if any(row.report is None for row in rows) else 0)


def _saved_seed(seed: int | None, record: Path) -> int:
    """The seed to use, written down before anything is graded, so that a second run gives the same grades."""
    if seed is None and record.exists():
        kept = record.read_text("utf-8-sig", errors="replace").strip()
        if not kept.isdecimal():
            raise UsageError(f"{record} should hold the last run's seed. Delete it to grade with a new one.")
        return int(kept)
    seed = secrets.randbits(53) if seed is None else seed
    record.parent.mkdir(parents=True, exist_ok=True)
    record.touch(mode=0o600)
    record.write_text(f"{seed}\n")
    return seed


def _summary(rows: Sequence[sheet.SheetRow]) -> list[str]:
    files = Counter(row.student for row in rows)
    statuses = ", ".join(f"{count} {status}" for status, count in Counter(row.status for row in rows).items())
    lines = [f"Students: {len(files)}. Files: {len(rows)} ({statuses})."]
    if several := sum(count > 1 for count in files.values()):
        lines.append(f"Students with several files (the best file counts): {several}.")
    return lines + [f"No score for {row.file}. {row.note}" for row in rows if row.report is None]
