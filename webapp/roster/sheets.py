"""Reading a roster as Canvas, Moodle or a spreadsheet wrote it: into cells, and the cells into people."""

import io
import re
import unicodedata
import zipfile
from dataclasses import dataclass
from typing import Any

from grader.text.tables import Cells, CsvError, read_csv
from webapp.errors import Refused
from webapp.forms import EMAIL, tidy

MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_ROWS = 5000
MAX_COLUMNS = 30  # names and ids come first; an export's later columns are grades

FIELDS = {
    "name": ("Full name", "name student studentname fullname"),
    "first": ("First name", "firstname first givenname forename vorname prenom nombre"),
    "last": ("Last name", "lastname last surname familyname nachname nomdefamille apellidos"),
    "email": ("Email", "email emailaddress mail studentemail emailadresse adressedecourriel correo"),
    "student_id": ("Student number", "id studentid sisuserid idnumber studentnumber studentno matrikelnummer"),
    "login_id": ("Login", "sisloginid loginid login username netid"),
    "canvas_id": ("Canvas's ID", ""),
    "section": ("Section", "section group groups gruppen"),
}
_HEADINGS = {heading: field for field, (_, headings) in FIELDS.items() for heading in headings.split()}

Columns = dict[str, int]  # where each field is


@dataclass(frozen=True)
class Table:
    cells: Cells
    header: int  # the index of the row of headings, or -1 if there is none

    @classmethod
    def of(cls, cells: Cells) -> "Table":
        """The header is the row with the most known headings or, if none is known, the first full row."""
        if len(cells) > MAX_ROWS:
            raise Refused(f"The limit is {MAX_ROWS:,} rows.", 413)
        cells = [[tidy(" ".join(cell.split())) for cell in row[:MAX_COLUMNS]] for row in cells]
        if not any(map(any, cells)):
            raise Refused("The file is empty.", 422)
        top = [index for index, row in enumerate(cells) if any(row)][:20]
        header = max(top, key=lambda index: (_known(cells[index]), sum(map(bool, cells[index]))))
        has_data = any(re.match(EMAIL, cell) for cell in cells[header])
        return cls(cells, -1 if has_data else header)

    @property
    def headings(self) -> list[str]:
        given = dict(enumerate(self.cells[self.header])) if self.header >= 0 else {}
        return [given.get(index) or f"Column {index + 1}" for index in range(max(map(len, self.cells)))]

    def guess_columns(self) -> Columns:
        keys = [_key(heading) for heading in self.headings]
        from_canvas = {"student", "id", "section"} <= set(keys) or "sisuserid" in keys
        columns: Columns = {}
        for index, key in sorted(enumerate(keys), key=lambda pair: pair[1] == "id"):  # a bare "ID" comes last
            if field := "canvas_id" if from_canvas and key == "id" else _HEADINGS.get(key):
                columns.setdefault(field, index)
        for row in self.cells[self.header + 1 :][:20]:
            for index, cell in enumerate(row):
                if re.match(EMAIL, cell) and index not in columns.values():
                    columns.setdefault("email", index)
        if "first" in columns and "name" in columns and "last" not in columns:
            columns["last"] = columns.pop("name")
        return columns

    def people(self, columns: Columns) -> list[tuple[int, dict[str, str]]]:
        """Each person's fields, with their row's number as a spreadsheet shows it."""
        found = []
        for index, row in enumerate(self.cells):
            if index <= self.header or (self.header >= 0 and row == self.cells[self.header]):
                continue
            person = dict.fromkeys(FIELDS, "") | {field: row[at] for field, at in columns.items() if at < len(row)}
            for number in ("student_id", "canvas_id"):
                person[number] = re.sub(r"^(\d+)\.0$", r"\1", person[number])
            parts = f"{person.pop('first')} {person.pop('last')}".strip()
            person["name"] = person["name"] or parts
            if any(person.values()) and not _is_canvas_filler(person):
                login = person["login_id"] if re.match(EMAIL, person["login_id"]) else ""
                found.append((index + 1, person | {"email": (person["email"] or login).lower()}))
        return found


def read(data: bytes) -> Table:
    if len(data) > MAX_BYTES:
        raise Refused(f"The limit for a roster is {MAX_BYTES // 10**6} MB.", 413)
    return Table.of(_workbook(data) if data.startswith(b"PK\x03\x04") else _delimited(data))


def _delimited(data: bytes) -> Cells:
    try:
        rows = read_csv(data, _known)
    except CsvError as error:
        raise Refused(f"This cannot be read as CSV. {error}", 422) from None
    return [[unicodedata.normalize("NFC", cell) for cell in row] for row in rows]


def _workbook(data: bytes) -> Cells:
    """The sheet that looks most like a roster."""
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise ValueError("it is too large once unpacked")
        sheets = [
            [[_text(cell) for cell in row] for row in sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS)]
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[:10]
            if sheet.sheet_state == "visible"
        ]
        cells = max(sheets, key=lambda rows: max(map(_known, rows[:30]), default=0))
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise Refused(f"This cannot be read as .xlsx: {error}. Save it again, or as CSV.", 422) from None
    for row in cells:
        while row and not row[-1]:
            row.pop()
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _text(cell: Any) -> str:
    """A cell as it is shown: a student number keeps the zeros that its format gives it."""
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
    return "" if value is None else str(value)


def _key(heading: str) -> str:
    return re.sub(r"[^a-z]", "", unicodedata.normalize("NFKD", heading.casefold()))


def _known(row: list[str]) -> int:
    return sum(_key(cell) in _HEADINGS for cell in row[:MAX_COLUMNS] if len(cell) < 40)


def _is_canvas_filler(person: dict[str, str]) -> bool:
    name = person["name"].casefold()
    return not person["student_id"] and name in ("points possible", "student, test", "test student")
