"""Names the cause when code cannot be loaded or does not return, in a student's words."""

import re
import sys

from grader.execution.program import Program, Skipped
from grader.report.evidence import Line, Note
from grader.sandbox.guest.protocol import Raised
from grader.sandbox.runtime import Reason
from grader.text.words import printable

STOPS: dict[Reason, str] = {
    "steps": "did not finish within its budget of steps",
    "system": "tried to use the network, a file or the operating system, which the sandbox does not have",
    "crash": "crashed the interpreter, which usually means that it ran out of memory or nested data too deeply",
    "collisions": "gave thousands of different values with the same hash, which the grader will not compare",
}
KEEP_PARAMETERS = "Keep the parameters that the starter file has."
KEEP_NAMES = "Start from the starter file, and keep its names."
_PYTHON_2 = "This is Python 2; the grader runs Python 3."
_PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "long", "basestring", "unichr"}
_PYTHON_2_SYNTAX = r"Missing parentheses in call to|multiple exception types must be|leading zeros in decimal"


def traceback(program: Program, raised: Raised) -> list[Line]:
    return [program.line(*place) for place in raised.places]


def exception(program: Program, raised: Raised) -> str:
    """Completes a sentence whose subject is the call or the statement."""
    where = f" on line {traceback(program, raised)[-1].number}" if raised.places else ""
    match raised.type:
        case "NotImplementedError":
            return f"is not written yet: it raised NotImplementedError{where}."
        case "SystemExit":
            return f"ended the program{where}. Return the answer instead of exiting."
        case "MemoryError":
            return f"ran out of memory{where}."
        case "RecursionError" if raised.in_c:
            return (
                f"recursed about 2,000 deep through a built-in such as `sum` or `map`{where}, which is the limit. "
                "If the recursion does end, make the recursive call from a plain loop."
            )
        case "RecursionError":
            return f"recursed too deeply{where}. Does every recursive call get closer to a base case?"
        case "TooLarge":
            return "returned a value too large or too deeply nested to be an answer."
    text = f": {raised.text.rstrip('.')}" if raised.text else ""
    return f"raised {raised.type}{where}{text}. {_reason(program, raised)}".strip()


def _reason(program: Program, raised: Raised) -> str:
    quoted = next(iter(re.findall(r"'([\w.]+)'", raised.text)), "")
    if raised.type == "ModuleNotFoundError":
        if quoted.partition(".")[0] in sys.stdlib_module_names:
            return "That part of the standard library is not in the sandbox."
        return f"This exercise allows {program.runtime.libraries} only."
    if raised.type == "NameError":
        for skipped in program.skipped:
            if (quoted in skipped.names or "*" in skipped.names) and skipped.cause != raised:
                return f"It comes from line {skipped.line}, which {_why_skipped(program, skipped, deep=False)}"
        return _PYTHON_2 if quoted in _PYTHON_2_NAMES else ""
    if raised.type in ("OSError", "PermissionError", "FileNotFoundError") and "sandbox" not in raised.text:
        return "The sandbox has no files, no network and no other processes."
    if raised.type == "EOFError":
        return "The input arrives as the function's arguments."
    if raised.type == "TypeError" and re.search(r"positional arguments?\b", raised.text) and not raised.places:
        return KEEP_PARAMETERS
    if re.search(r"(Item|Entry)\b|is private to the grader", raised.text):
        return "The grader's values support only the operations that the statement lists."
    return ""


def _why_skipped(program: Program, skipped: Skipped, *, deep: bool = True) -> str:
    cause = skipped.cause
    if not isinstance(cause, Raised):
        return f"{STOPS[cause]}."
    if not deep and cause.type == "NameError":
        return f"raised NameError: {cause.text}."
    return exception(program, Raised(cause.type, cause.text))


def syntax_error(program: Program, raised: Raised) -> str:
    line = program.line(raised.places[0][0])
    reason = ""
    if re.search(_PYTHON_2_SYNTAX, raised.text) or re.match(r"print\s+[^\s(=]", line.code):
        reason = _PYTHON_2
    elif raised.type == "TabError":
        reason = "Indent with spaces only, or with tabs only."
    elif re.search(r"invalid (non-printable )?character", raised.text):
        reason = "A word processor or a web page put that character there: type it again in a code editor."
    elif line.code.startswith(("!", "%", "pip ")):
        reason = "That line is a command for Jupyter or the terminal, not Python: delete it."
    elif line.code.startswith(("```", ">>>")):
        reason = "That line came along when the code was pasted: delete it."
    return f"Python cannot read line {line.number}: {raised.text.rstrip('.?')}. {reason}".strip()


def notes(program: Program) -> list[Note]:
    """What was left out of the file in order to grade the rest."""
    broken = [
        Note(text=f"{syntax_error(program, error)} That cell was left out.", lines=traceback(program, error))
        for error in program.syntax_errors
        if program.names
    ]
    skipped = [
        Note(text=f"Line {s.line} was skipped. It {_why_skipped(program, s)}", lines=[program.line(s.line)])
        for s in program.skipped
    ]
    return (broken + skipped)[:10]


def missing(program: Program, name: str, wanted: list[str]) -> tuple[str, list[Line]] | None:
    """Why the function cannot be called, if it cannot."""
    if program.names.get(name) is not None:
        return None
    heads = re.finditer(rf"^[ \t]*(?:def|class)[ \t]+{name}\b", program.source, re.MULTILINE)
    lines = [program.line(program.source.count("\n", 0, head.end()) + 1) for head in heads][:1]
    if program.syntax_errors and (lines or not program.names):
        after = [error for error in program.syntax_errors if lines and error.places[0][0] >= lines[0].number]
        error = (after or program.syntax_errors)[0]
        return syntax_error(program, error), traceback(program, error)
    for skipped in program.skipped:
        if name in skipped.names or not program.names:
            cause = _why_skipped(program, skipped)
            return f"`{name}` was not defined: line {skipped.line} {cause}", [program.line(skipped.line)]
    if name in program.names:
        return f"`{name}` is not a function: the file gives that name to something else.", lines
    for owner, attributes in program.names.items():
        if name in (attributes or ()):
            return (f"`{name}` is a method of the class `{printable(owner[:80])}`. Make it a plain function.", lines)
    if lines:
        return f"`{name}` is defined inside something else. Move it to the top level, with no indent.", lines
    from difflib import get_close_matches

    others = [other for other, attributes in program.names.items() if attributes is not None]
    plain = {other.lower().replace("_", ""): other for other in others if other not in wanted}
    for near in get_close_matches(name.lower().replace("_", ""), plain, n=1):
        return f"Found `{printable(plain[near][:80])}`, expected `{name}`. Rename it.", []
    return f"The file defines no `{name}`. {KEEP_NAMES}", []
