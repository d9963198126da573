"""A whole term, through the pages of a real server."""

import csv
import shutil
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.webapp.browser.actions import fill, follow, press, submit
from tests.webapp.support import OWN, PARTLY, PASSWORD, RIGHT, WRONG, Server, edit_exercise, eventually

ZONE = "Asia/Tokyo"


def in_hours(hours):
    return f"{datetime.now(ZoneInfo(ZONE)) + timedelta(hours=hours):%Y-%m-%dT%H:%M}"


def download(page, name):
    with page.expect_download() as started:
        follow(page, name)
    with started.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_term_from_the_roster_to_the_exported_grades(visit, tmp_path):
    own = shutil.copytree(OWN, tmp_path / "own")
    roster = "Name;Email\r\n" + "".join(f"Student {n};student{n}@example.org\r\n" for n in range(1, 6))
    with Server(tmp_path, "--exercises", own) as server:
        staff = visit(server, server.said(r"account at (\S+)"), timezone_id=ZONE)
        fill(staff, Name="Instructor 1", Email="instructor1@example.org", Password=PASSWORD)
        press(staff, "Create account")
        follow(staff, "New course")
        expect(staff.get_by_label("Time zone")).to_have_value(ZONE)
        fill(staff, Title="Algorithms")
        press(staff, "Create course")

        follow(staff, "Roster", "Import a roster")
        staff.get_by_label("File").set_input_files(
            {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster.encode("utf-8-sig")}
        )
        press(staff, "Preview")
        press(staff, "Import")
        invitations = download(staff, "Download 5 invitations")

        follow(staff, "Assignments", "New assignment")
        fill(staff, Title="Homework", Opens=in_hours(-100), Due=in_hours(5), Closes=in_hours(100), Late_penalty="25")
        staff.get_by_role("checkbox", name="Total").check()
        fill(staff, Points_for_Total="40")
        press(staff, "Create assignment")
        assignment = staff.url

        students = [visit(server, row["Link"], timezone_id="Asia/Kolkata") for row in invitations[:4]]
        for page in students:
            fill(page, Password=PASSWORD)
            press(page, "Create account")
            expect(page.locator("time")).to_contain_text("GMT+5:30")
            follow(page, "Total")
        punctual, late, extended, overridden = students
        submit(punctual, RIGHT, 100)
        submit(overridden, WRONG, 0)

        # Time passes: the deadline is put 30 hours back, and the first two are given until now.
        follow(staff, "Edit")
        fill(staff, Due=in_hours(-30))
        press(staff, "Save")
        follow(staff, "Extensions")
        for name in ("Student 1", "Student 4"):
            staff.get_by_label(name).check()
        fill(staff, New_deadline=in_hours(0))
        press(staff, "Grant")

        submit(late, PARTLY, 60)
        expect(late.locator("#result")).to_contain_text("2 days late: 50% of this score counts")
        expect(late.locator("#standing")).to_contain_text("12 / 40")
        submit(extended, PARTLY, 60)
        staff.get_by_label("Student 3").check()
        fill(staff, New_deadline=in_hours(-6), Reason="Illness")
        press(staff, "Grant")

        staff.goto(assignment)
        staff.get_by_role("row", name="Student 4").get_by_role("link", name="0", exact=True).click()
        staff.locator("[data-line='2']").click()
        fill(staff, Comment="This ignores the numbers.")
        press(staff, "Add comment")
        follow(staff, "Override the score")
        fill(staff, Points="7.5", Reason="A good explanation in class")
        press(staff, "Save")

        # The negative example is withdrawn, so that dropping the sign costs nothing.
        edit_exercise(own, "-7171", "7171")
        eventually(lambda: staff.goto(assignment) and staff.get_by_text("New version").count())
        press(staff, "Verify and adopt")
        expect(staff.locator(".line.added")).to_contain_text("[7171, 2]")
        press(staff, "Adopt it anyway")  # its wrong solution now passes
        follow(staff, "Regrade")
        press(staff, "Start regrade")
        expect(staff.locator("#regrade")).to_contain_text("2 scores would change")
        press(staff, "Apply")

        follow(staff, "Gradebook")
        expected = [40, 40 * (1 - 2 * 0.25), 40 * (1 - 0.25), 7.5, None]
        for export, skipped in [("CSV", 0), ("Canvas", 1), ("Moodle", 0)]:
            marks = [row["Homework"] for row in download(staff, export)[skipped:]]
            assert [float(mark) if mark else None for mark in marks] == expected

        overridden.reload()
        overridden.get_by_role("tab", name="History").click()
        expect(overridden.locator("#history")).to_contain_text("A good explanation in class")
        follow(overridden, "Submission 1")
        expect(overridden.locator(".comment")).to_contain_text("This ignores the numbers.")
