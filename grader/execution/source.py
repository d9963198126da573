"""A student's file, as they saved it, to Python source."""

import json
import re

from grader.errors import SubmissionError
from grader.sandbox.guest import CELL
from grader.text.decoding import ENCODINGS, decode

MAX_BYTES = 5_000_000  # a notebook carries its pictures
MAX_CHARACTERS = 100_000  # of code

_ENCODINGS = (*ENCODINGS, "latin_1")  # which fits any bytes, so that no comment can make a file unreadable
_NOT_CODE = {
    b"PK\x03\x04": "a zip archive or a Word document",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\xd0\xcf\x11\xe0": "a Word document",
}


def read_submission(data: bytes, filename: str = "") -> str:
    """The code in a .py or .ipynb file. Its content decides what it is; the name only words the error."""
    name = filename or "The file"
    if len(data) > MAX_BYTES:
        raise SubmissionError(f"{name} is larger than {MAX_BYTES // 10**6} MB.")
    for signature, kind in _NOT_CODE.items():
        if data.startswith(signature):
            raise SubmissionError(f"{name} is {kind}, not Python. Hand in a .py or .ipynb file.")
    text = decode(data, _ENCODINGS) or ""
    if re.match(r'\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:', text):
        text = _notebook_code(text, name)
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if "\0" in text:
        raise SubmissionError(f"{name} is not text: it holds a NUL character. Save it as UTF-8.")
    if not text.strip():
        raise SubmissionError(f"{name} has no code in it.")
    if len(text) > MAX_CHARACTERS:
        raise SubmissionError(f"{name} has more than {MAX_CHARACTERS:,} characters of code.")
    return text


def _notebook_code(text: str, name: str) -> str:
    """The code cells in order, each under a marker."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise SubmissionError(f"{name} is a damaged notebook. Open it in Jupyter and save it again.") from error
    code = "".join(f"{CELL} {number}\n{cell}\n\n" for number, cell in enumerate(cells, 1) if cell.strip())
    return code.encode(errors="replace").decode()
