"""Finding the student's own lines in a stack or a traceback."""

from sys import _getframe
from types import FrameType

from grader.sandbox.guest import FILENAME
from grader.sandbox.guest.protocol import Raised

_reserve = [bytes(1 << 18)]  # freed on an exception, to leave room for reporting a MemoryError


def student_line() -> int | None:
    """The innermost line of the student's that is running now."""
    frame: FrameType | None = _getframe()
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def describe(error: BaseException) -> Raised:
    """The exception's type, its text, and the last few distinct (line, function) pairs of the student's."""
    _reserve.clear()
    lines: dict[tuple[int, str], None] = {}
    traceback = error.__traceback__
    while traceback:
        code = traceback.tb_frame.f_code
        if code.co_filename == FILENAME:
            place = (traceback.tb_lineno or code.co_firstlineno, code.co_name)
            lines.pop(place, None)
            lines[place] = None
        traceback = traceback.tb_next
    try:
        text = str(error)[:300]
    except Exception:
        text = ""
    return Raised(type(error).__name__, text, tuple(lines)[-6:])
