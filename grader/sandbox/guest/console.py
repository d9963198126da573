"""The standard streams. Output past the limit is dropped unformatted, so debugging prints cost little."""

import builtins
import io
import sys
from typing import Any

_print = print


class Console(io.TextIOBase):
    encoding = "utf-8"
    text = ""
    room = 0

    def write(self, text: str) -> int:
        if self.room > 0:
            self.text += text[: self.room]
            self.room -= len(text)
            if self.room <= 0:
                self.text += "\n[output cut]"
        return len(text)

    def reconfigure(self, **_: Any) -> None:
        """Scripts call this to get UTF-8, which they have."""


console = Console()


def restart(room: int) -> None:
    console.text, console.room = "", room
    sys.stdout = sys.stderr = console


def _print_while_room(*values: Any, **options: Any) -> None:
    if console.room > 0 or (options.get("file") or sys.stdout) is not console:
        _print(*values, **options)


def _no_keyboard(prompt: object = "") -> str:
    raise EOFError("input() has no keyboard to read here")


def install() -> None:
    builtins.print = _print_while_room
    builtins.input = _no_keyboard
    sys.stdin = io.StringIO()
    restart(0)
