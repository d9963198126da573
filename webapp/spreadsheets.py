"""Tables out. A name that looks like a formula stays a name."""

import csv
import io
import re
from collections.abc import Sequence

from flask import Response, send_file

from grader.batch.sheet import as_text

Table = Sequence[Sequence[str | float | None]]


def to_csv(table: Table, *, bom: bool = True) -> bytes:
    """The byte order mark is what makes Excel read UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows([_defused(cell) for cell in row] for row in table)
    return out.getvalue().encode("utf-8-sig" if bom else "utf-8")


def to_xlsx(table: Table) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Grades")
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["A"].width = sheet.column_dimensions["B"].width = 28

    def cell(value: str | float | None) -> object:
        if not isinstance(value, str) or not value.startswith(("=", "#")):
            return value
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"
        return text

    for row in table:
        sheet.append([cell(value) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def download(content: bytes, name: str) -> Response:
    response = send_file(io.BytesIO(content), as_attachment=True, download_name=re.sub(r"[^\w.]+", "-", name))
    response.headers["Cache-Control"] = "no-store"
    return response


def _defused(cell: str | float | None) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.10g}"
    return as_text(cell)
