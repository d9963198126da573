import csv

import pytest

from grader.batch.moodle import Worksheet
from grader.errors import UsageError

SHEET = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 501","Élève 12",s12@example.org,Submitted,,10.00,Yes,-,-,
"Participant 502","Student 13",s13@example.org,Submitted,,10.00,Yes,-,-,"- Seen"
"Participant 503","Student 14",s14@example.org,Submitted,0.00,10.00,Yes,-,-,
"Participant 504","=1+1",s15@example.org,"No submission",,10.00,Yes,-,-,
"""


@pytest.fixture
def filled(tmp_path):
    def filled(text, rows, encoding="utf-8", **options):
        (tmp_path / "in.csv").write_bytes(text.encode(encoding))
        worksheet = Worksheet.read(tmp_path / "in.csv", **options)
        remarks = worksheet.fill(rows)
        worksheet.write(tmp_path / "out.csv")
        with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream)), remarks

    return filled


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        "\ufeff" + SHEET.replace("\n", "\r\n"),
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        "Grades for week 3\n\n" + SHEET + ",,,\n",
    ],
)
def test_scores_are_scaled_and_what_staff_wrote_survives(filled, row, text):
    rows = [row("Élève 12", "501", 30), row("Student 13", "502", 0), row("Student 14", "503", 40)]
    records, remarks = filled(text, rows)
    assert [each["Grade"] for each in records] == ["7.50", "0.00", "0.00", ""]
    assert records[0]["Feedback comments"].endswith("<p>Sorts: Is 1 &lt; 2?</p>")
    assert records[1]["Feedback comments"] == "- Seen"
    assert [each["Full name"] for each in records] == ["Élève 12", "Student 13", "Student 14", "'=1+1"]
    assert {each["Last modified (submission)"] for each in records} == {"-"}
    assert remarks == ["Student 14 503 keeps the grade 0.00. Empty that cell to have it filled in."]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_worksheet_saved_by_excel_keeps_its_names(filled, encoding):
    assert filled(SHEET, [], encoding)[0][0]["Full name"] == "Élève 12"


def test_no_grade_goes_to_the_wrong_student_and_no_fault_becomes_a_zero(filled, row):
    rows = [row("Group B", "501", 40), row("Student 13", "502", None), row("a", "9", 40), row("b", "", 40)]
    records, remarks = filled(SHEET, rows)
    assert [each["Grade"] for each in records] == ["", "", "0.00", ""]
    assert len(remarks) == 4


def test_anonymous_marking_in_another_language(filled, row):
    text = 'ID;Status;Bewertung;Bestwertung;Zuletzt geändert\n"Teilnehmer/in501";abgegeben;;20,00;-\n'
    with pytest.raises(UsageError, match="--grade-column"):
        filled(text, [])
    records, _ = filled(text, [row("Teilnehmerin", "501", 30)], grade_column="bewertung")
    assert records[0]["Bewertung"] == "15,00"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHEET.replace("10.00", "Pass"), "not by a scale"),
        (SHEET.replace("502", "501"), "two rows for Participant 501"),
        (SHEET.replace("Participant 502", "Total"), '"Total" where an identifier'),
        ("", "column called"),
    ],
)
def test_a_worksheet_that_cannot_be_filled_names_the_cause(filled, text, cause):
    with pytest.raises(UsageError, match=cause):
        filled(text, [])
