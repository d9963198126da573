"""The standard streams. Output past the limit is dropped unformatted, so debugging prints cost little."""

import builtins
import io
import sys
from typing import Any

from grader.sandbox.guest.opaque import revealed

_print = print
text = ""  # printed since `restart`, with the values of opaque items, so it is not an attribute of the stream
_room = 0


class Console(io.TextIOBase):
    encoding = "utf-8"

    def write(self, written: str) -> int:
        global text, _room
        length = str.__len__(written)
        if _room > 0:
            shown = revealed(str.__str__(written))
            text, _room = text + shown[:_room], _room - len(shown)
            if _room <= 0:
                text += "\n[output cut]"
        return length

    def reconfigure(self, **_: Any) -> None:
        """Scripts call this to get UTF-8, which they have."""


_console = Console()


def restart(room: int) -> None:
    global text, _room
    text, _room = "", room
    sys.stdout = sys.stderr = _console


def _print_while_room(*values: Any, **options: Any) -> None:
    if _room > 0 or (options.get("file") or sys.stdout) is not _console:
        _print(*values, **options)


def _no_keyboard(prompt: object = "") -> str:
    raise EOFError("input() has no keyboard to read here")


def install() -> None:
    builtins.print = _print_while_room
    builtins.input = _no_keyboard
    sys.stdin = io.StringIO()
    restart(0)
