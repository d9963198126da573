"""Every page in a real browser, and the editor by keyboard."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.webapp.browser.actions import follow, press, sign_in, write
from tests.webapp.support import DAY, PARTLY, RIGHT, Server, drain
from webapp.accounts import tokens
from webapp.appeals import replays, reviews
from webapp.assignments import changes
from webapp.backup import back_up
from webapp.database import db
from webapp.grades import marking
from webapp.models import now
from webapp.regrades import regrading
from webapp.roster import members

LOOKS = {
    "wide and light": {"viewport": {"width": 1280, "height": 800}, "color_scheme": "light"},
    "phone and dark": {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"},
}


@pytest.fixture
def server(site, tmp_path):
    """A course with something on every page. The first of each kind of row has the id 1."""
    student, task, staff = site.enrol(), site.assign(attempt_limit=5), site.instructor.user
    staff.is_admin = True
    site.enrol("Student 2", status="waiting")
    members.invite(site.course, "Student 3", "student3@example.org", "student")
    site.submit(student, task, RIGHT)
    submission = site.submit(student, task, PARTLY)
    marking.comment(submission, staff, 2, "Why abs?")
    reviews.answer(reviews.ask(submission, student.user, "Is it not right?"), staff, "No.", None)
    reviews.ask(submission, student.user, "Why not?")
    replays.start(submission)
    tokens.issue(student.user, "Laptop")
    changes.extend(task.assignment, staff, [student.id], due_at=now() + 2 * DAY)
    site.edit_exercise("sum(numbers)", "sum(map(abs, numbers)) + 1")
    regrading.adopt(task, staff)
    regrading.start(task, staff)
    drain()
    db.session.commit()
    back_up(site.app.config["SETTINGS"].data, tmp_path / "algomark-data")
    with Server(tmp_path, "--exercises", site.folder) as server:
        server.submission, server.join = f"/submissions/{submission.id}", f"/join/{site.course.join_code}"
        yield server


def faults(page):
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    serious = [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]
    too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [*serious, "it scrolls sideways"] if too_wide else serious


@pytest.mark.parametrize("look", LOOKS)
def test_every_page_passes_axe_and_fits_the_screen(server, visit, look):
    course = ["", "/settings", "/roster", "/roster/add", "/grades", "/audit", "/assignments/new", "/roster/import"]
    tours = {
        None: ["/sign-in", server.join, "/nowhere"],
        "student1": [
            *("/", "/account", "/account/tokens", "/submissions", "/assignments/1"),
            *("/exercises/edit-distance", server.submission),
        ],
        "instructor1": [
            *("/admin", "/exercises", "/exercises/total/staff", "/members/2", "/members/3/match", server.submission),
            *("/assignments/1/staff", "/assignments/1/extensions", "/tasks/1/class", "/regrades/1"),
            *("/courses/new", "/assignments/1/edit", "/tasks/1/members/2/override"),
            *(
                "/tasks/1/adopt",
                "/exercises/total/lesson",
                "/tasks/1/copying",
                "/tasks/1/copying/2",
                "/members/2/erase",
                "/courses/1/copy",
                "/courses/1/reviews",
            ),
            *(f"/courses/1{page}" for page in course),
        ],
    }
    found = {}
    for who, paths in tours.items():
        page = visit(server, **LOOKS[look])
        if who:
            sign_in(page, f"{who}@example.org")
        for path in paths:
            assert page.goto(path).ok or path == "/nowhere"
            found[who, path] = faults(page)
    roster = b"Name,Email\nStudent One,student1@example.org\nStudent 4,student4@example.org\nStudent 5,none\n"
    page.get_by_label("File").set_input_files({"name": "roster.csv", "mimeType": "text/csv", "buffer": roster})
    press(page, "Preview")
    expect(page.get_by_text("1 new, 1 changed")).to_be_visible()
    found["preview"] = faults(page)
    assert {where: what for where, what in found.items() if what} == {}


def test_the_editor_by_keyboard(server, visit):
    page = visit(server, "/tasks/1")
    sign_in(page, "student1@example.org")

    def tab_to(name):
        for _ in range(30):
            page.keyboard.press("Escape")
            page.keyboard.press("Tab")
            if page.locator(f"{name}:focus").count():
                return
        pytest.fail(f"the keyboard never reaches {name}")

    for target in ("#history-tab", "[type=file]", "#run", "#submit", ".cm-content"):
        tab_to(target)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.type("def total(numbers):\nprint('seen', numbers)\nreturn 3")
    expect(page.locator("#draft")).to_have_text("Draft saved, not submitted")
    page.reload()
    expect(page.locator(".cm-content")).to_contain_text("    return 3")
    tab_to(".cm-content")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#result")).to_contain_text("seen [1, 2]")
    tab_to("#snippet")
    tab_to("#submit")
    page.keyboard.press("Enter")
    expect(page.locator("#result .score")).to_have_text("0/100")
    expect(page.locator("#standing")).to_contain_text("3 of 5 attempts used")
    expect(page.locator("#draft")).to_have_text("Submitted")
    page.get_by_role("button", name="Run this").first.press("Enter")
    expect(page.locator("#result")).to_contain_text("A run: nothing was submitted")
    expect(page.locator("#result")).to_contain_text("seen [4, 5]")

    notebook = {"cells": [{"cell_type": "code", "source": RIGHT}], "nbformat": 4}
    upload = {"name": "work.ipynb", "mimeType": "application/json", "buffer": json.dumps(notebook).encode()}
    page.locator("[type=file]").set_input_files(upload)
    expect(page.locator(".cm-content")).to_contain_text("sum(numbers)")
    page.locator("[type=file]").set_input_files(upload | {"buffer": b"%PDF"})
    expect(page.locator("#result")).to_contain_text("is a PDF")

    # Nothing is lost while the site cannot be reached, and a wait for a result outlasts it.
    page.route("**/result", lambda route: route.abort(), times=2)
    page.route("**/draft", lambda route: route.abort())
    press(page, "Submit")
    expect(page.locator("#standing")).to_contain_text("4 of 5 attempts used")
    expect(page.locator("#result .score")).to_be_visible()
    write(page, "# typed offline")
    expect(page.locator("#draft")).to_have_text("Not saved")
    page.reload()
    expect(page.locator(".cm-content")).to_have_text("# typed offline")


def test_the_demo_grades_a_faulty_solution_in_one_click_and_leaves_nothing(visit, tmp_path):
    with Server(tmp_path, "--demo") as server:
        page = visit(server)
        press(page, "Enter as the student")
        follow(page, "Exercises", "Edit distance")
        press(page, "no memo")
        expect(page.locator("#result .first")).to_contain_text("Takes O(nm) time")
        assert not faults(page)
    assert [path.name for path in tmp_path.iterdir()] == ["serve.log"]
