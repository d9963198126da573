"""CSV files, as spreadsheets and learning platforms write and read them."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from itertools import chain, islice

from grader.text.decoding import decode
from grader.text.words import visible

Cells = list[list[str]]

_SEPARATORS = ",;\t|"
_TOP_ROWS = 40  # the rows that decide the separator
_NO_LIMIT = 2**31 - 1


class CsvError(Exception):
    """The file cannot be read as CSV. The message gives the cause and the fix."""


def read_csv(data: bytes, known_headings: Callable[[list[str]], int]) -> Cells:
    """Every row, empty ones too. The caller limits the file's size; a cell may be as long as the file.

    `known_headings` counts the cells of a row that the caller expects in a header. The separator is the one that
    gives the best header and, among equals, the most cells.
    """
    text = decode(data)
    if text is None or "\0" in text:
        raise CsvError("It is not text in a known encoding. Save it as CSV in UTF-8.")
    csv.field_size_limit(_NO_LIMIT)  # the whole process shares this setting, so every read sets the same value

    def split(separator: str) -> Cells:
        lines = chain(io.StringIO(text, newline=""), ["\n"])  # an empty last row, unless a quoted cell takes it in
        return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))

    def fit(rows: Cells) -> tuple[int, int]:
        top = list(islice(filter(None, rows), _TOP_ROWS))
        return max(map(known_headings, top), default=0), sum(map(len, top))

    *rows, unfinished = max(map(split, _SEPARATORS), key=fit)
    if unfinished:
        raise CsvError(f"Row {len(rows) + 1} opens a quotation mark that is never closed. Close it or remove it.")
    return rows


def write_csv(rows: Iterable[Iterable[str]], *, bom: bool = True) -> bytes:
    """UTF-8, which Excel recognises only by the byte order mark. Pass users' text through `as_text` first."""
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue().encode("utf-8-sig" if bom else "utf-8")


def as_text(cell: str) -> str:
    """The cell in a form that no spreadsheet runs as a formula."""
    return "'" + visible(cell) if re.match(r"\s*[=+@-].", cell, re.DOTALL) else visible(cell)
