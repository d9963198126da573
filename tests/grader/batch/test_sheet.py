import csv
from dataclasses import replace

import pytest

from grader.batch import sheet


@pytest.fixture
def written(tmp_path):
    def written(rows, feedback="full"):
        sheet.write_sheet(rows, sheet.write_reports(rows, tmp_path / "reports", feedback), tmp_path / "a.csv")
        with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream))

    return written


def test_zero_differs_from_missing(written, row):
    stopped = replace(row("c", "3", 0), outcome="Grading was stopped.")
    records = written([row("a", "1", 0), row("b", "2", None), stopped])
    assert [(each["status"], each["score"], each["Sorts"], each["report"]) for each in records] == [
        ("failed", "0", "0", "a-1.html"),
        ("error", "", "", ""),
        ("error", "", "", ""),
    ]


@pytest.mark.parametrize(("scores", "best"), [([0, 30, 10], 1), ([30, None], 1), ([40, None], 0)])
def test_the_best_file_counts_unless_a_better_one_may_have_gone_ungraded(written, row, scores, best):
    records = written([row("a", "1", score) for score in scores])
    assert [each["counts"] == "yes" for each in records] == [index == best for index in range(len(scores))]


def test_a_name_is_never_a_formula_or_a_path(written, row, tmp_path):
    names = ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", "\r=1", "../../a", 'a",=1\n=2', "\x00\udcff", "A", "a"]
    records = written([row(name, "", 40, file=name) for name in names])
    assert len(records) == len(list((tmp_path / "reports").iterdir())) == len(names)
    assert len({each["report"].casefold() for each in records}) == len(names)
    assert not [cell for each in records for cell in each.values() if cell.lstrip().startswith(tuple("=+-@"))]
    assert records[7]["student"] == names[7]


def test_a_students_page_has_no_seed_and_no_more_than_the_feedback_allows(written, row, tmp_path):
    for feedback, shown in (("full", True), ("verdicts", False)):
        (record,) = written([row("a", "1", 0)], feedback)
        page = (tmp_path / "reports" / record["report"]).read_text("utf-8")
        assert "987654321" not in page
        assert ("[7, 3]" in page) == shown
