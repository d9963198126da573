import shutil

from grader.spec.catalogue import find
from tests.webapp.support import OWN, PARTLY, WRONG, drain, rows
from webapp.catalogue.scan import fingerprint, problems, scan
from webapp.database import db
from webapp.models import Exercise, Verification
from webapp.typesetting import markdown


def test_an_assignment_keeps_its_version_until_staff_adopt_the_new_one(site):
    early, late, task = site.enrol(), site.enrol("Student 2"), site.assign()
    site.edit_exercise("-7171", "7171")
    site.submit(early, task, PARTLY)
    staff = site.client(site.instructor)
    assert "New version" in staff.get(f"/assignments/{task.assignment_id}/staff").text
    url, digest = f"/tasks/{task.id}/adopt", rows(Exercise, slug="total")[0].digest
    assert staff.send(url, seen=digest).location == url  # not before it has been verified
    drain()
    assert staff.send(url, seen="an earlier version").location == url
    drain()
    assert all(words in staff.get(url).text for words in ("failed its verification", "Adopt it anyway", "[-7171, 2]"))
    staff.send(url, seen=digest)
    shutil.rmtree(site.folder / "warm_up")
    scan([], [site.folder])
    site.submit(late, task, PARTLY)
    assert (site.points(early, task), site.points(late, task)) == (60, 100)
    assert "Its folder is gone" in staff.get(f"/assignments/{task.assignment_id}/staff").text


def test_a_broken_folder_is_reported_to_staff_and_takes_nothing_down(site):
    student, task = site.enrol(), site.assign()
    site.edit_exercise("exercise = Exercise(", "exercise = Exercize(")
    assert "exercise.py, line 12: NameError" in problems()["total"]
    for url in ("/exercises", f"/courses/{site.course.id}", "/exercises/total/staff"):
        assert "Exercize" in site.client(site.instructor).get(url).text
    assert "Exercize" not in site.client(student).get("/exercises").text
    site.submit(student, task, PARTLY)
    assert site.points(student, task) == 60
    before = fingerprint([site.folder])
    site.edit_exercise("Exercize(", "Exercise( ")
    assert fingerprint([site.folder]) != before
    assert not problems()


def test_a_private_copy_takes_the_place_of_a_built_in_exercise(site):
    shutil.copytree(OWN / "warm_up" / "total", site.folder / "edit_distance")
    scan([find("edit-distance")], [site.folder])
    drain()
    assert [(each.slug, each.builtin, each.version.title) for each in rows(Exercise)] == [
        ("edit-distance", False, "Total")
    ]
    assert site.client(site.enrol()).get("/exercises/edit-distance").status_code == 404


def test_assigning_a_built_in_exercise_warns_that_its_solutions_are_public(site):
    staff = site.client(site.instructor)
    for slug, warned in [("edit-distance", True), ("total", False)]:
        page = staff.get(f"/assignments/{site.assign(slug).assignment_id}/staff").text
        assert ("students can read them" in page) == warned


def test_staff_have_an_exercise_verified_by_a_worker(site):
    staff = site.client(site.instructor)
    url = staff.send("/exercises/total/verify").location
    assert "Running the solutions" in staff.get(url).text
    drain()
    page = staff.get(url).text
    assert "passed its verification" in page
    assert "wrong/drops_the_sign.py" in page


def test_a_verification_shows_the_shortcuts_that_pay_and_needs_none(site):
    staff = site.client(site.instructor)
    url = staff.send("/exercises/total/verify").location
    drain()
    page = staff.get(url).text
    assert all(words in page for words in ('<span class="tag warn">shortcut</span>', "memorise:total"))
    [verification] = rows(Verification)
    outcome = {key: value for key, value in verification.outcome.items() if key != "shortcuts"}
    verification.outcome = outcome | {"findings": [{"level": "advice", "text": "Look.", "file": "a.py", "line": 3}]}
    db.session.commit()
    assert "Look.<small>a.py, line 3</small>" in staff.get(url).text


def test_the_catalogue_shows_lessons_and_progress(site):
    student, task = site.enrol(), site.assign()
    site.submit(student, task, PARTLY)
    page = site.client(student).get("/exercises").text
    assert (
        page.index("Warming up")
        < page.index('<math display="block"', page.index("Warming up"))
        < page.index("<b>60%</b>")
    )


def test_markdown_sets_mathematics_and_lets_no_html_through():
    html = markdown(r"$\frac{a}{b}$ <script> $\text{<script>}$ $\nosuch{<script>}$ [x](javascript:alert(1))")
    assert "<mfrac>" in html
    assert "<script>" not in html
    assert "href" not in html


def test_prices_are_not_mathematics():
    assert markdown("It costs $5 to enter and $10.") == "<p>It costs $5 to enter and $10.</p>\n"


def test_a_statement_carries_its_pictures_and_no_other_file(site):
    folder = shutil.copytree(OWN, site.folder) / "warm_up" / "total"
    (folder / "a graph.png").write_bytes(b"\x89PNG")
    (folder / "statement.md").write_text("# Total\n\n![A graph](<./a graph.png>) ![No](exercise.py)\n")
    scan([], [site.folder])
    drain()
    page = site.client(site.enrol()).get(f"/tasks/{site.assign().id}").text
    assert '<img src="data:image/png;base64,iVBORw==" alt="A graph"' in page
    assert (page.count("base64"), "/exercises/total/lesson" in page) == (1, True)


def test_staff_are_told_the_cause_of_a_fault_first(site):
    site.on_wrong_answer("raise KeyError('the real cause')")
    student = site.enrol()
    url = f"/submissions/{site.submit(student, site.assign(), WRONG).id}"
    assert "the real cause" in site.client(site.instructor).get(url).text.partition("</pre>")[0]
    assert "the real cause" not in site.client(student).get(url).text
