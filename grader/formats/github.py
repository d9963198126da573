"""For GitHub Actions: annotations on the student's lines with the report in the log, and a step summary."""

import re
import secrets
from collections.abc import Iterator, Sequence
from html import escape

from grader.formats import Graded, text, wording
from grader.report import KINDS, CheckResult
from grader.text.words import visible

MAX_SUMMARY = 1_000_000  # bytes; GitHub drops a summary of more than 1 MiB


def render(graded: Sequence[Graded]) -> str:
    """A printed line can be a command to the runner, so the report goes where commands are switched off."""
    token = secrets.token_hex(16)
    log = f"::stop-commands::{token}\n{text.render(graded)}::{token}::\n"
    # A step shows ten errors, so each exercise's first comes before any exercise's second.
    ranked = [pair for each in graded for pair in enumerate(_annotations(visible(each)))]
    return log + "".join(line for _, line in sorted(ranked, key=lambda pair: pair[0]))


def summary(graded: Sequence[Graded]) -> str:
    """Markdown for $GITHUB_STEP_SUMMARY: every table, and as many explanations as fit."""
    graded = visible(list(graded))
    total = f"# Total: {wording.points(*(each.report for each in graded))}\n\n" if len(graded) > 1 else ""
    parts, room = [total], MAX_SUMMARY - sum(len(_table(each).encode()) for each in graded)
    for each in graded:
        parts.append(_table(each))
        for check in _to_fix(each):
            title = _inline(wording.title(check, each.report))
            part = f"### {wording.MARKS[check.status]} {title}\n\n{_fenced(text.explanation(check))}\n\n"
            if len(part.encode()) <= room:
                parts.append(part)
                room -= len(part.encode())
    return "".join(parts)


def _to_fix(graded: Graded) -> list[CheckResult]:
    checks = [check for check in graded.report.checks if check.status in ("failed", "error")]
    return sorted(checks, key=lambda check: KINDS.index(check.kind))


def _annotations(graded: Graded) -> Iterator[str]:
    for check in _to_fix(graded):
        title = f"{graded.report.title}: {wording.title(check, graded.report)} ({wording.points(check)})"
        in_file = graded.file and not graded.file.lower().endswith(".ipynb")  # a notebook file's lines are JSON
        properties = {"file": graded.file, "line": check.line if in_file else None, "title": title}
        listed = ",".join(f"{name}={_encoded(str(value), ':,')}" for name, value in properties.items() if value)
        yield f"::error {listed}::{_encoded(text.explanation(check))}\n"


def _encoded(value: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda match: f"%{ord(match[0]):02X}", value)


def _table(graded: Graded) -> str:
    report = graded.report
    rows = [
        " | ".join((wording.MARKS[check.status], _inline(wording.title(check, report)), wording.points(check)))
        for check in report.checks
    ]
    heading = f"## {_inline(report.title)}: {wording.points(report)}\n\n{wording.headline(report)}\n\n"
    return heading + "| | Check | Points |\n|---|---|--:|\n" + "".join(f"| {row} |\n" for row in rows) + "\n"


def _inline(words: str) -> str:
    return re.sub(r"[\\`*_\[\]|~$]", r"\\\g<0>", escape(" ".join(words.split()), quote=False))


def _fenced(block: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block))])
    return f"{fence}text\n{block}\n{fence}"
