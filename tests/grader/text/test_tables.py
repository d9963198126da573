import csv

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from grader.text.decoding import decode
from grader.text.tables import CsvError, read_csv, write_csv


def read(data):
    return read_csv(data, lambda row: row.count("Name"))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text().filter(lambda text: not text.startswith("\ufeff")), st.sampled_from(["utf-8", "utf-8-sig"]))
@example("Name,Email\nЛи Ян,s0@example.org\n", "utf-8")
@example("+/v8 é", "utf-8")
@example("# coding: cp1252\né", "utf-8")
def test_valid_utf8_is_always_read_as_utf8(text, encoding):
    assert decode(text.encode(encoding)) == text


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(st.text('aé;,|\t"\r\n'), min_size=2, max_size=2), max_size=5), st.booleans())
def test_what_is_written_is_read_back(rows, bom):
    table = [["Name", "Email"], *rows]
    assert read(write_csv(table, bom=bom)) == table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_the_header_decides_the_separator(encoding, separator):
    text = f'Name{separator}Email\r\n"É, b; c, d"{separator}e'
    assert read(text.encode(encoding)) == [["Name", "Email"], ["É, b; c, d", "e"]]


def test_a_long_cell_is_read_whatever_limit_was_set_before():
    csv.field_size_limit(10)
    assert read(b"Name,Text\na," + b"x" * 200_000)[1] == ["a", "x" * 200_000]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'Name,Email\n"Al,a@example.org\nBo,b@example.org\n', "Row 2 opens a quotation mark"),
        (b'Name,Email\nAl,"', "Row 2 opens a quotation mark"),
        (b"Name\0\0", "not text"),
        (b"Name\n\x81\x8d", "not text"),
    ],
)
def test_what_cannot_be_read_whole_is_refused(data, cause):
    with pytest.raises(CsvError, match=cause):
        read(data)
