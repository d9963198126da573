"""The Markdown of statements and lessons. The site renders by these rules, and `verify` checks by them."""

from pathlib import PurePosixPath
from posixpath import normpath
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from grader.spec.snapshot import Snapshot

_IMAGES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp", ".svg": "svg+xml"}


def parser(highlight: Any = None, mathematics: Any = None) -> MarkdownIt:
    """Raw HTML stays text, and so does "$5 and $10"."""
    markdown = MarkdownIt("commonmark", {"html": False, "highlight": highlight}).enable("table")
    strict = {"allow_space": False, "allow_digits": False, "allow_labels": False}
    return markdown.use(dollarmath_plugin, renderer=mathematics, double_inline=True, **strict)


def picture(snapshot: Snapshot, address: str) -> tuple[str, bytes] | None:
    """The media type and content of a picture in the exercise's folder, if that is what the address names."""
    path = normpath(f"{snapshot.slug}/{unquote(address)}")
    content, kind = snapshot.files.get(path), _IMAGES.get(PurePosixPath(path).suffix.lower())
    return (f"image/{kind}", content) if content and kind else None
