"""Long lists, the latest first, a page at a time."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from flask import request
from sqlalchemy import Select
from sqlalchemy.orm import InstrumentedAttribute

from webapp.database import db

SIZE = 100


@dataclass(frozen=True)
class Page:
    rows: list[Any]
    older: str | None  # the next page's address


def page_of(query: Select[Any], key: InstrumentedAttribute[int]) -> Page:
    if 0 < (before := request.args.get("before", 0, int)) < 2**31:
        query = query.where(key < before)
    rows = list(db.session.scalars(query.order_by(key.desc()).limit(SIZE + 1)))
    more = len(rows) > SIZE
    return Page(rows[:SIZE], "?" + urlencode(request.args.to_dict() | {"before": rows[SIZE - 1].id}) if more else None)
