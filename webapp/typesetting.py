"""Markdown, mathematics and Python as HTML. Raw HTML in the input stays text."""

import re
from base64 import b64encode
from collections.abc import Mapping
from difflib import unified_diff
from functools import lru_cache
from html import unescape
from typing import Any

import pygments
from markupsafe import Markup
from math_core import LatexToMathML
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonConsoleLexer, PythonLexer

from grader.spec.markup import parser, picture
from grader.text.words import visible
from webapp.models import Version

_LEXERS = {"python": PythonLexer(stripnl=False), "pycon": PythonConsoleLexer()}
_FORMATTER: HtmlFormatter[str] = HtmlFormatter(nowrap=True)
_MATH = LatexToMathML(continue_on_error=True)


def _highlight(code: str, language: str, _attributes: str = "") -> str:
    return pygments.highlight(code, _LEXERS[language], _FORMATTER) if language in _LEXERS else ""


def _mathml(latex: str, options: Mapping[str, Any]) -> str:
    mathml = _MATH.convert_with_local_state(latex, displaystyle=options["display_mode"])
    # The content security policy forbids style attributes, so site.js applies these.
    return re.sub(r'(<[^<>]*) style="', r'\1 data-style="', mathml)


_MARKDOWN = parser(_highlight, _mathml)


@lru_cache(maxsize=512)
def markdown(text: str, demote: int = 0) -> Markup:
    """`demote` lowers the headings, to fit under those of the page."""
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = f"h{min(6, int(token.tag[1]) + demote)}"
        if align := token.attrs.pop("style", None):
            token.attrSet("data-style", align)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # Punctuation goes inside the formula's span, or a line could start with it.
    return Markup(re.sub(r"</math></span>([,.;:?!)]+)", r"</math>\1</span>", html))


def statement(version: Version) -> Markup:
    """With its pictures inside it, so that exactly those who may read it get them. An SVG in <img> runs nothing."""

    def embedded(match: re.Match[str]) -> str:
        found = picture(version.snapshot, unescape(match[1]))
        return f'<img src="data:{found[0]};base64,{b64encode(found[1]).decode()}"' if found else match[0]

    return Markup(re.sub(r'<img src="([^"]*)"', embedded, markdown(version.manifest["statement"])))


def code_lines(source: str) -> list[Markup]:
    return [Markup(line) for line in _highlight(visible(source), "python").split("\n")[:-1]]


def differences(old: str, new: str) -> list[tuple[str, str]]:
    """The changed lines with some around them, each as "added", "removed", "same" or "gap", and its text."""
    kinds = {"+": "added", "-": "removed", " ": "same", "@": "gap"}
    lines = list(unified_diff(visible(old).split("\n"), visible(new).split("\n"), lineterm=""))[3:]
    return [(kinds[line[0]], "" if line[0] == "@" else line[1:]) for line in lines]


def changed_files(old: Mapping[str, bytes], new: Mapping[str, bytes]) -> dict[str, list[tuple[str, str]]]:
    """By path, the differences of each file that changed. A binary file is shown as its size."""

    def text(content: bytes) -> str:
        return f"{len(content):,} bytes" if b"\0" in content else content.decode(errors="replace").replace("\r\n", "\n")

    paths = sorted(old.keys() | new.keys())
    found = {path: differences(text(old.get(path, b"")), text(new.get(path, b""))) for path in paths}
    return {path: lines for path, lines in found.items() if lines}
