"""The report as HTML, with its plots in SVG: a fragment for the site, or a page that needs no other file."""

import re
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from grader.formats import Graded, plots, wording
from grader.report import Report
from grader.text.words import counted, number, visible

_TEMPLATES = Path(__file__).with_name("templates")
STYLESHEET = _TEMPLATES / "report.css"

_environment = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.globals.update(plots=plots, wording=wording, counted=counted, number=number)


def _prose(text: str) -> Markup:
    """Plain text, with text in `backticks` shown as code."""
    parts = re.split(r"`([^`\n]+)`", text)
    return Markup().join(Markup("<code>{}</code>").format(part) if i % 2 else part for i, part in enumerate(parts))


_environment.filters["prose"] = _prose


def fragment(report: Report) -> Markup:
    """The whole report, with no inline style or script. Its headings are `h2`; it needs `STYLESHEET`."""
    return Markup(_environment.get_template("report.html").render(report=visible(report)))


def render(graded: Sequence[Graded]) -> str:
    return _environment.get_template("page.html").render(graded=visible(list(graded)), fragment=fragment) + "\n"
