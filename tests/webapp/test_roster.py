import csv
import html
import io
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.webapp.support import RIGHT, rows
from webapp.errors import Refused
from webapp.models import Member
from webapp.roster import importing, sheets

CLEAN = "Name,Email,Student ID\nStudént 1,student1@example.org,001\nStudent 2,student2@example.org,002\n"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Homework (12)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"One, Student",41,001,s1,Group A,7.00
"Student, Test",99,,0f3a9c,Group A,
"""
PEOPLE = [("Studént 1", "student1@example.org", "001"), ("Student 2", "student2@example.org", "002")]


def people(data):
    table = sheets.read(data.encode() if isinstance(data, str) else data)
    return table.people(table.guess_columns())


def workbook():
    book, out = Workbook(), io.BytesIO()
    book.active.append(["Notes for the office"])
    sheet = book.create_sheet()
    for row in [["Autumn term"], [], ["Name", "Email", "Student ID"], [*PEOPLE[0][:2], 1], PEOPLE[1]]:
        sheet.append(row)
    sheet["C4"].number_format = "000"
    book.save(out)
    return out.getvalue()


def upload(site, text):
    return site.client(site.instructor).send(
        f"/courses/{site.course.id}/roster/import", file=(io.BytesIO(text.encode()), "roster.csv")
    )


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", ";").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\nAutumn term, group A\n\n" + CLEAN.replace(",", " ; ").replace("\n", "\n;;\n"),
        CLEAN.replace("Email", "E-MAIL ADDRESS").replace("student1@example", "Student1@EXAMPLE"),
        '"First name","Last name","ID number","Email address"\n'
        "Studént,1,001,student1@example.org\nStudent,2,002,student2@example.org",
        workbook(),
    ],
    ids=["bom", "excel", "unicode-text", "untidy", "case", "moodle", "xlsx"],
)
def test_a_roster_reads_the_same_however_it_was_saved(data):
    assert [(each["name"], each["email"], each["student_id"]) for _, each in people(data)] == PEOPLE


def test_canvas_export():
    person = {
        "name": "One, Student",
        "email": "",
        "student_id": "001",
        "login_id": "s1",
        "canvas_id": "41",
        "section": "Group A",
    }
    assert people(CANVAS) == [(4, person)]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b",,\r\n", "empty"),
        (b"PK\x03\x04junk", "xlsx"),
        (b"a\n" * 5001, "5,000 rows"),
        (b"a" * 2_000_001, "2 MB"),
    ],
    ids=range(5),
)
def test_what_is_no_roster_is_refused(data, words):
    with pytest.raises(Refused, match=words):
        sheets.read(data)


@given(st.binary(max_size=60) | st.text('aN,;"\n\r\t@.\0', max_size=60))
def test_any_file_is_read_or_refused(data):
    with suppress(Refused):
        assert all(row >= 1 and any(person.values()) for row, person in people(data))


def test_a_preview_changes_nothing_and_a_second_import_nothing_either(site):
    assert "2 new" in upload(site, CLEAN).text
    assert not rows(Member, role="student")
    importing.apply(site.course, people(CLEAN), drop_missing=True)
    before = [(each.id, each.invitation, each.student_id) for each in rows(Member)]
    for text in (CLEAN, CLEAN.replace(",00", ",")):
        assert importing.apply(site.course, people(text), drop_missing=True) == importing.Plan(unchanged=2)
    assert [(each.id, each.invitation, each.student_id) for each in rows(Member)] == before


def test_500_bad_rows_are_listed_in_the_page(site):
    response = upload(site, CLEAN + "".join(f"Student {n},not an address,{n}\n" for n in range(3, 503)))
    assert response.text.count("is not an email address") == 500
    assert "<td>503</td>" in response.text
    assert len(response.headers.get("Set-Cookie", "")) < 600


def test_rows_that_would_mix_up_students_are_errors(site):
    importing.apply(site.course, people(CLEAN), drop_missing=False)
    bad = "Name,Email,Student ID\nA,student1@example.org,002\nB,student2@example.org,9\n"
    bad += "C,,1.23E+08\nD,,\nE,e@example.org,\nF,e@example.org,\n"
    assert [row for row, _ in importing.plan(site.course, people(bad)).errors] == [2, 3, 4, 5, 7]
    with pytest.raises(Refused, match="Nobody can be dropped"):
        importing.apply(site.course, people(bad), drop_missing=True)


def test_an_error_says_what_is_wrong_with_its_row(site):
    importing.apply(site.course, people(CLEAN), drop_missing=False)
    bad = f"Name,Email,Student ID\nA,student1@example.org,002\n{'B' * 201},b@example.org,\n"
    assert importing.plan(site.course, people(bad)).errors == [
        (2, "This row matches more than one person: Student 2 and Studént 1."),
        (3, "A cell is longer than 200 characters. Is a quotation mark left open?"),
    ]


def test_unknown_headings_are_mapped_by_the_instructor(site):
    preview = upload(site, "Etunimi;Sukunimi;Osoite\nStudent;1;student1@example.org\n").text
    cells = html.unescape(re.search(r'name="cells" value="(.*?)"', preview)[1])
    site.client(site.instructor).send(
        f"/courses/{site.course.id}/roster/import", cells=cells, first=0, last=1, email=2, confirm=""
    )
    assert [(each.name, each.email) for each in rows(Member, role="student")] == [("Student 1", "student1@example.org")]


def test_students_who_leave_keep_their_work_and_get_it_back(site):
    student, task = site.enrol("Student 3"), site.assign()
    site.submit(student, task, RIGHT)
    importing.apply(site.course, people(CLEAN), drop_missing=True)
    assert (student.status, site.instructor.status) == ("dropped", "active")
    importing.apply(site.course, people(CLEAN + "Student 3,student3@example.org,003"), drop_missing=True)
    assert (student.status, site.points(student, task)) == ("active", 100)


def test_claiming_an_address_wins_no_place(site):
    waiting = site.enrol("Student 2", status="waiting")
    importing.apply(site.course, people(CLEAN), drop_missing=False)
    assert (waiting.status, waiting.student_id) == ("waiting", "")


def test_invitations_come_as_a_mail_merge_file(site):
    importing.apply(site.course, people(CLEAN), drop_missing=False)
    data = site.client(site.instructor).get(f"/courses/{site.course.id}/roster/invitations.csv").data
    merge = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert len(merge) == 2
    assert all(f"as {row['Name']}" in site.client().get(row["Link"]).text for row in merge)


def test_a_short_roster_in_utf8_is_read_as_utf8():
    [(_, person)] = people("Name,Email\nЛи Ян,s0@example.org\n")
    assert person["name"] == "Ли Ян"
