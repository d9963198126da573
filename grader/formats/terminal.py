"""Writing to standard output, whatever it can encode."""

import codecs
import sys

import click

from grader.text.words import escape_code

_ASCII = dict(zip("✓✗–—−─│▏█░×·≈“”‘’", "+x----||#:x*~\"\"''", strict=True))
_ASCII |= {"≥": ">=", "≤": "<=", "≠": "!=", "…": "...", "²": "^2", "³": "^3", "√": "sqrt ", "→": "->"}


def show(text: str) -> None:
    """What the terminal cannot encode is spelled in ASCII. Colour goes to terminals only."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "algomark.spell").decode(encoding), nl=False)


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_ASCII.get(sign, escape_code(sign)) for sign in signs), error.end


codecs.register_error("algomark.spell", _spell)
