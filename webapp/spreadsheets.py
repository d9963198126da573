"""Tables to download. A name that looks like a formula stays a name."""

import io
import re
from collections.abc import Sequence

from flask import Response, send_file

from grader.text.tables import as_text, write_csv

Table = Sequence[Sequence[str | float | None]]


def to_csv(table: Table, *, bom: bool = True) -> bytes:
    return write_csv((map(_csv_cell, row) for row in table), bom=bom)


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


def _csv_cell(cell: str | float | None) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.10g}"
    return as_text(cell)
