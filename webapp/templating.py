"""The filters and globals of the templates."""

from datetime import UTC, datetime, tzinfo
from typing import Any

from flask import Flask, current_app, request, url_for
from jinja2 import StrictUndefined
from markupsafe import Markup

from grader.formats.html import fragment
from grader.text import words
from grader.text.words import counted
from webapp import typesetting
from webapp.access import is_read_only, visitor
from webapp.models import now
from webapp.security import nonce


def number(value: float | None) -> str:
    """Points as people write them. No grade is a dash, and never 0."""
    return "–" if value is None else words.number(value)


def clock(moment: datetime, zone: tzinfo = UTC) -> str:
    local = moment.astimezone(zone)
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M %Z}"


def when(moment: datetime, zone: tzinfo = UTC) -> Markup:
    """A time in the course's zone, which site.js turns into the reader's own."""
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), clock(moment, zone))


def until(moment: datetime) -> str:
    minutes = max(0, int((moment - now()).total_seconds() // 60))
    if minutes >= 48 * 60:
        return counted(minutes // (24 * 60), "day")
    return counted(minutes // 60, "hour") if minutes >= 120 else counted(minutes, "minute")


def absolute(endpoint: str, **values: Any) -> str:
    """A full URL, to give to someone else."""
    root: str = current_app.config["SETTINGS"].url or request.host_url
    return root.rstrip("/") + url_for(endpoint, **values)


def init_app(app: Flask) -> None:
    environment = app.jinja_env
    environment.undefined = StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    for function in (
        number,
        counted,
        clock,
        when,
        until,
        typesetting.markdown,
        typesetting.statement,
        typesetting.code_lines,
    ):
        app.add_template_filter(function)
    environment.globals.update(
        absolute=absolute,
        is_read_only=is_read_only,
        nonce=nonce,
        now=now,
        visitor=visitor,
        draw_report=fragment,
        demo=app.config["SETTINGS"].demo,
    )
