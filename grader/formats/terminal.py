"""Writing to standard output, whatever it can encode."""

import codecs
import sys

import click

_ASCII = dict(zip("✓✗–—−─│▏█░×·≈“”‘’", "+x----||#:x*~\"\"''", strict=True))
_ASCII |= {"≥": ">=", "≤": "<=", "≠": "!=", "…": "...", "²": "^2", "³": "^3", "√": "sqrt ", "→": "->"}


def show(text: str) -> None:
    """What the terminal cannot encode is spelled in ASCII. Colour goes to terminals only."""
    encoding = sys.stdout.encoding or "utf-8"
    click.echo(text.encode(encoding, "algomark.spell").decode(encoding), nl=False)


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_ASCII.get(sign, ascii(sign)[1:-1]) for sign in signs), error.end


codecs.register_error("algomark.spell", _spell)
