"""A verification as text for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import click

from grader.text.words import counted, printable
from grader.verification.result import Finding, Mutation, Verification

_SIGNS = {"passed": "✓", "failed": "✗", "skipped": "·", "error": "!"}
_LEGEND = "✓ passed   ✗ failed   [✗] failed where it says   · skipped   ! the check crashed"


def render(result: Verification, folder: Path) -> str:
    verdict = click.style("verified", fg="green") if result.passed else click.style("NOT VERIFIED", fg="red")
    blocks = [
        [f"{click.style(printable(result.exercise), bold=True)}: {verdict}"],
        list(_matrix(result)),
        [line for finding in result.findings for line in _finding(finding, folder)],
        list(_survivors(result.mutation)) if result.mutation else [],
    ]
    return "".join("\n".join(block) + "\n\n" for block in blocks if block)


def summary(results: Sequence[Verification]) -> str:
    failed = [printable(result.exercise) for result in results if not result.passed]
    advice = sum(finding.level == "advice" for result in results for finding in result.findings)
    line = f"{len(results) - len(failed)} of {counted(len(results), 'exercise')} verified"
    line += f", with {counted(advice, 'piece')} of advice." if advice else "."
    paying = sum(bool(finding.shortcut) for result in results for finding in result.findings)
    if paying:
        line += f" Shortcuts that pay: {paying}."
    elif all(result.shortcuts for result in results):
        line += " No shortcut pays."
    line += f" Not verified: {', '.join(failed)}." if failed else ""
    return f"{_LEGEND}\n{line}\n" if any(result.solutions for result in results) else f"{line}\n"


def _matrix(result: Verification) -> Iterator[str]:
    if not result.solutions:
        return
    several = len({check["function"] for check in result.checks}) > 1
    for number, check in enumerate(result.checks, 1):
        name = f"{check['function']}: {check['name']}" if several else check["name"]
        margin = f"; right solutions reach {check['margin']:.0%} of what would fail" if check.get("margin") else ""
        yield printable(f"  {number:>2}  {name} ({check['points']:g}){margin}")
    width = max(len(row.name) for row in result.solutions)
    yield ""
    yield f"  {'':<{width}} " + "".join(f"{n:^4}" for n in range(1, len(result.checks) + 1)) + " score    CPU"
    for row in result.solutions:
        signs = (f"[{_SIGNS[s]}]" if i in row.caught_by else f" {_SIGNS[s]} " for i, s in enumerate(row.statuses))
        line = f"  {printable(row.name):<{width}} {' '.join(signs)} {row.score:>6g} {result.timing[row.name]:>5.1f}s"
        yield line if row.as_expected else click.style(f"{line}  not as filed", fg="red")


def _finding(finding: Finding, folder: Path) -> Iterator[str]:
    title = f"Shortcut {printable(finding.shortcut)} pays" if finding.shortcut else finding.level.capitalize()
    label = click.style(title, fg="red" if finding.level == "problem" else "yellow")
    line = f", line {finding.line}" if finding.line else ""
    yield f"  {label}: {printable(str(folder / finding.file))}{line}"
    yield textwrap.fill(printable(finding.text), 100, initial_indent="    ", subsequent_indent="    ")


def _survivors(mutation: Mutation) -> Iterator[str]:
    caught = mutation.tried - len(mutation.survivors)
    rest = " Each of these is harmless, or shows a gap in the checks:" if mutation.survivors else ""
    yield f"  The checks caught {caught} of {counted(mutation.tried, 'change')} to the model.{rest}"
    for (file, line, before), changes in groupby(mutation.survivors, attrgetter("file", "line", "before")):
        yield printable(f"    {file}, line {line}:  {before}")
        yield from (printable(f"      →  {mutant.after}") for mutant in changes)
