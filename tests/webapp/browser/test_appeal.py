"""An appeal, from the request to the changed grade."""

from playwright.sync_api import expect

from tests.webapp.browser.actions import fill, follow, press, sign_in
from tests.webapp.operating import options_for
from tests.webapp.support import PARTLY, Server


def test_an_appeal_changes_a_grade_and_the_course_is_archived(site, visit, tmp_path):
    site.submit(site.enrol(), site.assign(points=50), PARTLY)
    with Server(tmp_path, *options_for(site.app.config["SETTINGS"])) as server:
        student, staff = visit(server), visit(server)
        sign_in(student, "student1@example.org")
        expect(student.locator(".rows .marks")).to_have_text("30 / 50")
        follow(student, "Total")
        expect(student.locator(".cm-content")).to_be_visible()  # the script that works the tabs has run
        student.get_by_role("tab", name="History").click()
        follow(student, "Submission 1")
        student.get_by_text("Ask for a review").click()
        student.get_by_label("What should staff look at?").fill("The statement never mentions negative numbers.")
        press(student, "Send the request")
        expect(student.locator(".review")).to_contain_text("Waiting for an answer")

        sign_in(staff, "instructor1@example.org")
        follow(staff, "Algorithms", "1 request for a review", "Student 1")
        press(staff, "Replay")
        expect(staff.locator("#replays")).to_contain_text("The same report.")
        fill(staff, Answer="True: half of those points back.", New_points="40")
        press(staff, "Send the answer")
        expect(staff.get_by_role("listitem")).to_contain_text("Set to 40")
        follow(staff, "Gradebook")
        expect(staff.get_by_role("row", name="Student 1")).to_contain_text("40")
        follow(staff, "Audit log")
        expect(staff.get_by_role("row", name="30 → 40")).to_contain_text("half of those points back")

        follow(student, "Home")
        expect(student.locator(".rows .marks")).to_have_text("40 / 50")
        follow(student, "Review answered")
        expect(student.locator(".review")).to_contain_text("The score was set to 40.")

        follow(staff, "Settings")
        press(staff, "Archive")
        expect(staff.get_by_role("button", name="Save")).to_be_disabled()
        expect(staff.get_by_role("button", name="Reopen")).to_be_enabled()
        follow(student, "Back to the editor")
        expect(student.get_by_role("button", name="Submit")).to_be_disabled()
