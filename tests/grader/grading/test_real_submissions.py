"""Files as students really hand them in: graded where they can be, and otherwise refused with the cause."""

import json

import pytest
from click.testing import CliRunner

from grader import grade_file
from grader.cli import main
from grader.errors import SubmissionError, UsageError
from grader.execution.source import MAX_BYTES, read_submission
from grader.report import KINDS
from tests.grader.support import built_in, failure, graded, solution

RIGHT = solution("edit-distance", "one_row")


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell.splitlines(keepends=True), "outputs": []} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Notes"}, *cells], "nbformat": 4}).encode()


ACCENTED = "# Größe, déjà vu – “done”\n" + RIGHT
SAVED = {
    "BOM and CRLF": ACCENTED.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": ACCENTED.replace("\n", "\r").encode(),
    "tabs": RIGHT.replace("    ", "\t").encode(),
    "cp1252": ACCENTED.encode("cp1252"),
    "cp1251": ("# Расстояние Левенштейна\n" + RIGHT).encode("cp1251"),
    "coding line": ("# -*- coding: latin-1 -*-\n# é\n" + RIGHT).encode("latin-1"),
    "UTF-16": ACCENTED.encode("utf-16"),
    "notebook": notebook(
        "%matplotlib inline\n!pip install x", "def edit_distance(u, v): ...", RIGHT, "oops((", "%%time\n1"
    ),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", ["sort (1).py", "random.py"])
def test_name_and_encoding_never_affect_the_grade(tmp_path, saved, name):
    (tmp_path / name).write_bytes(SAVED[saved])
    assert grade_file("edit-distance", tmp_path / name, only="correctness").passed


@pytest.mark.parametrize("text", ["x = 'é'", "ε = 1", "s = '中'", "a = 'Ã©'", "# ½\n", "# 2^−rounds"])
def test_utf8_is_read_as_utf8(text):
    assert read_submission(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no code"),
        (b" \r\n", "no code"),
        (notebook(), "no code"),
        (b'{"cells": [', "damaged notebook"),
        (b"PK\x03\x04word/", "zip archive"),
        (b"{\\rtf1 def f", "rich text"),
        (b"x = 1\0\0\0", "NUL"),
        (b"#" * 200_000, "more than 100,000 characters"),
        (b"#" * (MAX_BYTES + 1), "larger than 5 MB"),
    ],
    ids=range(9),
)
def test_what_is_not_code_is_refused(data, cause, tmp_path):
    with pytest.raises(SubmissionError, match=cause):
        read_submission(data)
    (tmp_path / "f.py").write_bytes(data)
    report = grade_file("kmp", tmp_path / "f.py")
    assert (report.loaded, report.score, report.max_score) == (False, 0, 100)
    assert cause in report.first_to_fix.message


@pytest.mark.parametrize(
    ("before", "after", "note"),
    [
        ("", "if __name__ == '__main__':\n    print(edit_distance(input(), input()))", None),
        ("", "print(edit_distance('a', 'b'))\nimport doctest\ndoctest.testmod()", None),
        ("from __future__ import annotations\ndef f(x: Unknown): ...", "", None),
        ("n = int(input())", "", "Line 1 was skipped. It raised EOFError"),
        ("import random, matplotlib.pyplot as plt", "", "standard library only"),
        ("", "import sys\nsys.exit(edit_distance('a', 'b'))", "ended the program"),
        ("", "print(edit_distance('a' * 9999, 'b' * 9999))", "did not finish"),
        ("while True:\n    pass", "", "did not finish"),
        ("words = open('words.txt').read()", "", "has no files"),
        ("import os; os._exit(1)", "", "operating system"),
        ("", "assert edit_distance('a', 'b') == 2", "AssertionError"),
        ("", "import unittest\nunittest.main()", "skipped"),
    ],
)
def test_a_top_level_statement_that_fails_is_passed_over(before, after, note):
    report = graded("edit-distance", f"{before}\n{RIGHT}\n{after}\n", only="correctness")
    assert report.passed
    assert note in report.notes[0].text if note else not report.notes


@pytest.mark.parametrize(
    "setup",
    [
        "COST = []\ndef fill(): COST.append(1); print('ready')\nfill()\ndef one(): return COST[0]",
        "def fill():\n    global COST\n    COST = 1\nfill()\ndef one(): return COST",
        "def one(): return one.cost\ndef fill(): one.cost = 1\nfill()",
        "def one(): return cost\ndef make(): return 1\nfirst = make()\ncost = first",
        "def one(table=[]): return table.append(1) or min(1, len(table) - 1)\none()",
        "class Costs:\n    table = []\ndef one(): return Costs.table[0]\ndef fill(): Costs.table.append(1)\nfill()",
        "table = []\nalias = table\ndef one(): return table[0]\ndef fill(): alias.append(1)\nfill()",
        "t = []\ndef get(): return t\ndef one(): return t[0]\nalias = get()\ndef fill(): alias.append(1)\nfill()",
        "def one(): return cost\ndef fill(): globals()['cost'] = 1\nfill()",
    ],
)
def test_set_up_is_never_mistaken_for_a_demo(setup):
    assert graded("edit-distance", f"{setup}\n{RIGHT.replace('1 + min', 'one() + min')}", only="correctness").passed


@pytest.mark.parametrize(
    ("source", "cause", "loaded"),
    [
        (RIGHT.replace("edit_distance", "editDistance"), "Found `editDistance`, expected `edit_distance`.", False),
        ("class Solution:\n    def edit_distance(self, u, v): ...", "is a method of the class `Solution`", False),
        ("if __name__ == '__main__':\n    def edit_distance(u, v): ...", "Move it to the top level", False),
        (RIGHT + "edit_distance = edit_distance('a', 'b')", "is not a function", False),
        (RIGHT + "print edit_distance('a', 'b')", "This is Python 2", False),
        (RIGHT.replace("range", "xrange"), "This is Python 2", True),
        ("def edit_distance(u, v)\n    return 0", "Python cannot read line 1: expected ':'", False),
        ("def edit_distance(u, v):\n\tu\n        v", "spaces only", False),
        ("def edit_distance(u, v): return len(“a”)", "word processor", False),
        ("x = " + "(" * 5000, "Python cannot read", False),
        ("x = " + "-" * 90000 + "1", "Python cannot read", False),
        ("import numpy as np\ndef edit_distance(u, v): return np.zeros(1)", "allows the standard library only", True),
        ("from numba import jit\n@jit\ndef edit_distance(u, v): ...", "allows the standard library only", False),
        (RIGHT.replace("return row[-1]", "print(row[-1])"), "printed something but returned None", True),
        (RIGHT.replace("return row[-1]", "return str(row[-1])"), "'0', where a whole number was expected", True),
        (RIGHT.replace("(u, v)", "(u, v, n, m)"), "Keep the parameters that the starter file has", True),
    ],
    ids=range(16),
)
def test_what_cannot_be_graded_has_a_named_cause(source, cause, loaded):
    report = graded("edit-distance", source)
    assert cause in report.first_to_fix.message
    assert (report.score, report.loaded) == (0, loaded)
    assert [check.status for check in report.checks] == ["failed", "skipped", "skipped"]


@pytest.mark.parametrize(
    "top",
    [
        "SIEVE = [True] * 10**6\nfor p in range(2, 1000):\n for m in range(p * p, 10**6 * SIEVE[p], p): SIEVE[m] = 0",
        "SIEVE = [2, 3]\nprint(sum(miller_rabin(n, 5) for n in range(1, 20000)))",
    ],
    ids=["set-up", "demo"],
)
def test_a_heavy_top_level_costs_no_points(top):
    source = built_in("miller-rabin").model.replace("def split_twos", "SIEVE = [2]\ndef split_twos")
    assert graded(
        "miller-rabin", f"{source}\nown = miller_rabin\nmiller_rabin = lambda *a: SIEVE and own(*a)\n{top}"
    ).passed


def test_words_are_not_taken_for_their_truth():
    source = "def miller_rabin(n, rounds): return 'prime' if n in (2, 3) else 'composite'"
    report = graded("miller-rabin", source, only="correctness")
    assert "where True or False was expected" in report.checks[1].message


def test_each_function_earns_its_points_without_the_others():
    source = solution("kmp", "compares_slices").partition("def find_all")[0]
    assert graded("kmp", source).score == 40
    assert "defines no `find_all`" in failure("kmp", source).message


@pytest.mark.parametrize(
    "top",
    [
        "print(edit_distance('a', 'b'))\n" * 2000,
        "print(1)\n" * 10_000,
        "x=0\n" + "x+=1\n" * 10_000 + "def edit_distance(u, v, own=edit_distance): return own(u, v) + x - 10_000",
    ],
    ids=["calls", "prints", "set-up"],
)
def test_a_long_top_level_costs_no_points(top):
    assert graded("edit-distance", RIGHT + top).passed


DEEP = "def down(k): return k and down(k - 1)\n"


@pytest.mark.parametrize("depth", [50_000, 300_000])
def test_deep_recursion_works(depth):
    source = f"{DEEP}ZERO = down({depth})\n{RIGHT}".replace(
        "row[-1]", f"row[-1] + ZERO + down({depth} * (u == 'kitten'))"
    )
    assert graded("edit-distance", source, only="correctness").passed


def test_endless_recursion_is_named():
    source = "import sys\nsys.setrecursionlimit(10**9)\ndef edit_distance(u, v): return edit_distance(u, v)"
    assert "recursed too deeply" in failure("edit-distance", source).message


@pytest.mark.parametrize("only", KINDS)
@pytest.mark.parametrize("source", ["def (", "x = 1", "def other(): ..."])
def test_one_kind_of_check_never_passes_a_file_that_cannot_be_graded(tmp_path, only, source):
    (file := tmp_path / "f.py").write_text(source)
    has_it = only in ("correctness", "complexity")
    result = CliRunner().invoke(main, ["grade", "edit-distance", str(file), "--only", only, "--pass-mark", "1"])
    assert result.exit_code == (1 if has_it else 2)
    if has_it:
        assert not grade_file("edit-distance", file, only=only).passed
    else:
        with pytest.raises(UsageError, match="no check of the kind"):
            grade_file("edit-distance", file, only=only)
