"""The report for a terminal: the one thing to fix first, with its evidence drawn, then the other checks."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from click import style, unstyle

from grader.formats import Graded, plots, wording
from grader.report import CheckResult, Report, Status
from grader.report.evidence import Curve, Evidence, Example, Line, Note, Rate
from grader.text.words import visible

WIDTH = 80
_INDENT = "  "
_COLOURS = {"passed": "green", "failed": "red", "skipped": None, "error": "yellow"}
_GAUGE, _BAR = 50, 20  # columns of a rate's scale, and of a curve's longest bar
_LONG_CALL, _CUT_CALL = 3 * WIDTH, 130  # characters of a line that is cut short, and of what is kept


def render(graded: Sequence[Graded]) -> str:
    """For a file or a log, whose reader cannot ask for more: every call is whole."""
    return unstyle(_joined(visible(list(graded)), verbose=False))


def styled(graded: Sequence[Graded], *, verbose: bool = False) -> str:
    """With colours for `click.echo`. If `verbose`, the evidence of passed checks is drawn, and long calls whole."""
    return _joined([each if verbose else _with_short_calls(each) for each in visible(list(graded))], verbose)


def _with_short_calls(graded: Graded) -> Graded:
    def cut(piece: Evidence) -> Evidence:
        if not isinstance(piece, Example | Rate) or max(map(len, lines := piece.call.split("\n"))) <= _LONG_CALL:
            return piece
        lines = [line if len(line) <= _LONG_CALL else line[:_CUT_CALL] + "…" for line in lines]
        return replace(piece, call="\n".join([*lines, "# Cut short: --verbose shows the rest."]))

    checks = [replace(check, evidence=list(map(cut, check.evidence))) for check in graded.report.checks]
    return replace(graded, report=replace(graded.report, checks=checks))


def _joined(graded: Sequence[Graded], verbose: bool) -> str:
    blocks = [block for each in graded for block in _report(each, verbose)]
    if len(graded) > 1:
        blocks.append(_totals(graded))
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def explanation(check: CheckResult) -> str:
    """A check's message, evidence and hint, for the formats that hold each check as plain text."""
    return unstyle("\n".join(_body(visible(check), verbose=False))).strip("\n")


def _report(graded: Graded, verbose: bool) -> Iterator[list[str]]:
    report, first = graded.report, graded.report.first_to_fix
    heading = _left_and_right(report.title, "" if report.faulty else wording.points(report))
    yield [style(heading, bold=True), *_dim(graded.file), *_wrap(wording.headline(report))]
    if first:
        yield [style("Fix this first", bold=True, underline=True), *_check(first, report, verbose)]
    others = [check for check in report.checks if check is not first]
    for check in others:
        if check.status in ("failed", "error"):
            yield _check(check, report, verbose)
    quiet = [check for check in others if check.status in ("passed", "skipped")]
    if verbose:
        yield from (_check(check, report, verbose) for check in quiet)
    else:
        yield list(_briefly(quiet, report))
    yield [line for note in report.notes if note.audience == "student" for line in _note(note, "Note: ")]
    yield _dim(wording.footer(report))


def _totals(graded: Sequence[Graded]) -> list[str]:
    lines = []
    for report in (each.report for each in graded):
        status: Status = "error" if report.faulty else "passed" if report.passed else "failed"
        line = _left_and_right(f"{wording.MARKS[status]} {report.title}", wording.points(report))
        lines.append(style(line, fg=_COLOURS[status]))
    total = _left_and_right("Total", wording.points(*(each.report for each in graded)))
    return ["─" * WIDTH, *lines, style(total, bold=True)]


def _title(check: CheckResult, report: Report) -> str:
    points = wording.points(check) if check.max_score else ""
    line = _left_and_right(f"{wording.MARKS[check.status]} {wording.title(check, report)}", points)
    return style(line, fg=_COLOURS[check.status], bold=check.status in ("failed", "error"))


def _briefly(checks: list[CheckResult], report: Report) -> Iterator[str]:
    """A line each, and a sentence for what was measured. Checks skipped for one reason give it once."""
    for check, following in zip(checks, [*checks[1:], None], strict=False):
        yield _title(check, report)
        if check.status == "skipped":
            worth_saying = following is None or following.message != check.message
        else:
            worth_saying = check.kind in ("error_rate", "complexity")
        if worth_saying:
            yield from (_INDENT + line for line in _dim(check.message))


def _check(check: CheckResult, report: Report, verbose: bool) -> list[str]:
    return [_title(check, report), *(_INDENT + line if line else "" for line in _body(check, verbose))]


def _body(check: CheckResult, verbose: bool) -> Iterator[str]:
    yield from _wrap(check.message)
    evidence = [piece for piece in check.evidence if piece.audience == "student" or check.status == "error"]
    shown, rest = (evidence, []) if verbose else wording.split_evidence(evidence)
    for piece in shown:
        yield ""
        if piece.audience == "staff":
            yield style("For staff only:", fg="yellow")
        yield from _piece(piece)
    for passed, label in ((False, "Also past the bound on"), (True, "Within the bound on")):
        if families := [piece.family for piece in rest if isinstance(piece, Curve) and piece.passed == passed]:
            yield from _wrap(f"{label}: {'; '.join(families)}.")
    if check.hint and check.status == "failed":
        if shown:
            yield ""
        yield from (style(line, fg="cyan") for line in _wrap(f"Hint: {check.hint}"))


def _piece(piece: Evidence) -> Iterator[str]:
    match piece:
        case Note():
            return _note(piece)
        case Example():
            return _example(piece)
        case Rate():
            return _rate(piece)
        case Curve():
            return _curve(piece)


def _note(note: Note, label: str = "") -> Iterator[str]:
    yield from _wrap(label + note.text) if note.audience == "student" else note.text.splitlines()
    yield from (_INDENT + line for line in _code(note.lines))


def _example(example: Example) -> Iterator[str]:
    printed = "\n".join(f"│ {line}" for line in example.output.splitlines())
    yield from _labelled("Call", example.call)
    yield from _labelled("Got", example.got)
    yield from _labelled("Expected", example.expected)
    yield from _labelled("Your code", "\n".join(_code(example.lines)))
    yield from _labelled("Printed", printed)
    if example.seed is not None and str(example.seed) not in example.call:
        yield from _labelled("Seed", str(example.seed))


def _code(lines: list[Line]) -> Iterator[str]:
    digits = max((len(str(line.number)) for line in lines), default=0)
    for line in lines:
        where = style(f"   in {line.function}", dim=True) if line.function else ""
        yield f"line {line.number:>{digits}} │ {line.code.strip()}{where}"


def _rate(rate: Rate) -> Iterator[str]:
    """Two bars on one scale: the student's value, and the range that is allowed."""
    gauge = plots.gauge(rate)
    value, start, end = (round(share * _GAUGE / 100) for share in (gauge.value, *gauge.allowed))
    yours = style(("█" * value or "▏").ljust(_GAUGE), fg="green" if rate.passed else "red")
    allowed = (" " * start + ("░" * (end - start) or "▏")).ljust(_GAUGE)
    yield from _labelled("Call", rate.call)
    yield from _labelled("Measured", f"{rate.event}: {wording.measured(rate)}")
    yield from _labelled("Yours", f"{yours} {wording.figure(rate, rate.value)}")
    yield from _labelled("Allowed", f"{allowed} {wording.allowed(rate)}")
    yield from _wrap(wording.method(rate))


def _curve(curve: Curve) -> Iterator[str]:
    """A table of sizes, each with a bar for its cost: solid as far as the bound's curve, shaded past it."""
    if not curve.points:
        return
    table = [wording.heading(curve), *wording.rows(curve)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    head, *lines = ("  ".join(map(str.rjust, row, widths)) for row in table)
    scale = _BAR / (max(point.cost for point in curve.points) or 1)
    yield f"{wording.caption(curve)}:"
    yield style(head, dim=True)
    past = False
    for line, point in zip(lines, curve.points, strict=True):
        length = max(1, round(point.cost * scale))
        within = length if curve.passed else min(length, max(1, round(point.bound * scale)))
        past |= within < length
        bar = "█" * within + style("░" * (length - within), fg="red")
        yield f"{line}  {bar}{' stopped' if point.stopped else ''}"
    if past:
        yield style(f"█ within O({curve.bound})   ░ beyond it", dim=True)


def _labelled(label: str, text: str) -> Iterator[str]:
    """Code and values are never wrapped, so that they can be copied."""
    for index, line in enumerate(text.splitlines()):
        yield style(f"{'' if index else label:<11}", dim=True) + line


def _left_and_right(left: str, right: str) -> str:
    return f"{left.ljust(WIDTH - len(right) - 2)}  {right}".rstrip()


def _dim(text: str) -> list[str]:
    return [style(line, dim=True) for line in _wrap(text)]


def _wrap(text: str) -> list[str]:
    wrapper = textwrap.TextWrapper(WIDTH - len(_INDENT), break_long_words=False, break_on_hyphens=False)
    return [line for paragraph in text.splitlines() for line in wrapper.wrap(paragraph)]
