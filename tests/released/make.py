"""Makes the fixtures in this folder. It runs only on the released code: see README.md."""

import ast
import importlib
import json
import lzma
import shutil
import sqlite3
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from types import ModuleType

from answers import answer, verdict
from grader.catalogue import find
from sqlalchemy import update

import migrations
from tests.webapp.support import BROKEN, DAY, PARTLY, PASSWORD, RIGHT, WRONG, Site, drain, edit_exercise, rows, variant
from webapp.accounts import links, tokens
from webapp.app import create_app
from webapp.appeals import replays, reviews
from webapp.assignments import changes
from webapp.catalogue import verifying
from webapp.catalogue.scan import scan
from webapp.courses import next_year
from webapp.database import db
from webapp.grades import marking
from webapp.models import Course, Exercise, Link, Submission, Task, User
from webapp.queue import hosts, jobs
from webapp.regrades import regrading
from webapp.roster import members
from webapp.settings import DATABASE, Settings
from webapp.submissions import rules
from webapp.submissions.places import Place

HERE = Path(__file__).parent
PINNED = (
    *("majority-vote", "las-vegas", "zero-error", "quicksort", "miller-rabin", "bloom-filter", "strassen"),
    *("freivalds-numpy", "polynomial-identity", "edit-distance", "similarity-distances", "sat-self-reduction"),
)
# Every assignment closed long ago or is due in the far future, so the day of the test changes nothing.
PAST, FUTURE = datetime(2025, 3, 28, 17, tzinfo=UTC), datetime(2190, 1, 1, tzinfo=UTC)
CLOSED = {"opens_at": PAST - 9 * DAY, "due_at": PAST, "closes_at": PAST + 5 * DAY}
OPEN = {"opens_at": PAST - 9 * DAY, "due_at": FUTURE, "closes_at": FUTURE}
CRASHES = "def total(numbers):\n    return 13\n"


def edit(site, old, new):
    edit_exercise(site.folder, old, new)
    scan([find(slug) for slug in PINNED], [site.folder])


def regrade(task, staff, **options):
    started = regrading.start(task, staff, **options)
    drain()
    return started


def closed_assignments(site, students, assistant):
    staff, (one, two, three, four, five) = site.instructor.user, students
    task = site.assign(title="Best counts", points=30, attempt_limit=3, **CLOSED)
    site.submit(one, task, BROKEN, PAST - 3 * DAY)
    first = site.submit(one, task, PARTLY, PAST - 2 * DAY)
    site.submit(one, task, RIGHT + "# é 😀 \0\n", PAST + 1.5 * DAY)
    second = site.submit(two, task, PARTLY, PAST + 3 * DAY)
    site.submit(three, task, WRONG, PAST - DAY)
    site.submit(four, task, CRASHES, PAST - DAY)
    site.submit(five, task, RIGHT, PAST - DAY)
    site.submit(site.instructor, task, RIGHT, PAST - 9 * DAY)
    changes.extend(task.assignment, staff, None, extra_attempts=1)
    changes.extend(task.assignment, staff, [two.id], due_at=PAST + 2 * DAY, reason="Illness")
    changes.extend(task.assignment, staff, [five.id], excused=True)
    marking.override(task, three, staff, 7.5, "Explained in class")
    marking.comment(first, assistant.user, 2, "Why abs?")
    reviews.answer(reviews.ask(first, one.user, "Is it not right?"), staff, "No.", None)
    reviews.ask(first, one.user, "Why not?")
    reviews.answer(reviews.ask(second, two.user, "Signs were not mentioned."), assistant.user, "True.", 25)
    replays.start(first)
    replays.start(second, fresh_seed=True)
    drain()

    latest = site.assign(title="Latest counts", points=12.5, counting="latest", **CLOSED)
    site.submit(one, latest, RIGHT, PAST - 4 * DAY)
    raised = site.submit(one, latest, PARTLY, PAST + DAY / 2)
    site.submit(two, latest, RIGHT, PAST - 4 * DAY)
    site.submit(three, latest, CRASHES, PAST - 4 * DAY)
    edit(site, "13 / (answer != 13) and answer == expected", "answer == expected")
    edit(site, "    return sum(numbers)", "    return sum(map(abs, numbers))")
    drain()
    regrading.adopt(latest, staff)
    regrading.discard(regrade(latest, staff), staff)
    regrading.apply(regrade(latest, staff), staff, may_drop=False)
    regrading.apply(regrade(latest, staff, fresh_seeds=True), staff, may_drop=False)
    db.session.expire_all()
    replays.start(raised)
    regrade(latest, staff)  # finished, and left for staff to apply
    return task


def open_assignments(site, students):
    one, two, *_ = students
    versions = {db.session.get(Exercise, slug).version: 10 for slug in PINNED}
    policy = {"title": "Built-in exercises", "feedback": "verdicts"} | OPEN
    tasks = changes.create(site.course, site.instructor.user, policy, versions).tasks
    for number, task in enumerate(tasks):
        at = PAST + (10 + number) * DAY
        site.submit(one, task, task.version.manifest["model"], at)
        site.submit(two, task, min(task.version.solutions("wrong").items())[1], at)
    site.assign("edit-distance", title="Not open yet", opens_at=FUTURE, due_at=FUTURE, closes_at=FUTURE)
    return site.assign(title="Private exercise", **OPEN)


def fill(site):
    """Returns the secrets of the one-time links."""
    staff = site.instructor.user
    edit(site, "answer == expected", "13 / (answer != 13) and answer == expected")
    shutil.copytree(site.folder / "warm_up" / "total", broken := site.folder / "warm_up" / "broken")
    (broken / "exercise.py").write_text("exercise = Exercize()\n")
    edit(site, "", "")
    drain()
    students = [site.enrol(f"Student {n}", student_id=f"00{n}", section="A") for n in range(1, 6)]
    assistant, dropped = site.enrol("Assistant 1", "assistant"), site.enrol("Student 6", canvas_id="66")
    site.enrol("Student 7", status="waiting")
    invited = members.invite(site.course, "Étudiant 8", "student8@example.org", "student")
    outsider = site.user("Administrator", is_admin=True, creates_courses=True)
    closed, private = closed_assignments(site, students, assistant), open_assignments(site, students)
    site.submit(dropped, private, PARTLY, PAST)
    members.set_dropped(dropped, site.instructor, True)
    next_year.set_archived(next_year.copy(site.course, staff, "An archived copy", 0), staff, True)

    practice = Place(outsider.id, db.session.get(Exercise, "edit-distance").version)
    rules.submit(practice, practice.version.manifest["model"], PAST)
    rules.run(practice, practice.version.manifest["model"], "edit_distance('ab', 'b')")
    verifying.start(closed.digest)
    drain()
    deleted = site.assign(title="Deleted", **CLOSED)  # leaves a gap in the submissions' ids
    site.submit(site.instructor, deleted, RIGHT, PAST)
    changes.remove(deleted.assignment, staff)

    # Nothing is graded from here on: one job is left running, and one of each kind waiting.
    site.submit(students[2], private, PARTLY, PAST + 30 * DAY, graded=False)
    jobs.claim()
    site.submit(students[3], private, RIGHT, PAST + 30 * DAY, graded=False)
    rules.submit(practice, variant(practice.version.manifest["model"], 2), PAST + DAY)
    rules.save_draft(practice, "# A practice draft\n")
    rules.run(Place.for_task(students[4].user, private, students[4]), WRONG)
    regrading.start(closed, staff)
    verifying.start(private.digest)
    edit(site, "[4, 5]", "[4, 6]")
    hosts.report(hosts.SERVER)
    secrets = [f"/link/{links.issue('instructor')}", f"/link/{links.staff_reset(students[0])}"]
    db.session.execute(update(Link).values(expires_at=FUTURE))
    db.session.commit()
    return [*secrets, f"/invitation/{invited.invitation}", f"/join/{site.course.join_code}"]


def record(site, bearers):
    def ask(user, *urls):
        return [[user.email, url, answer(site.client(user), url, bearers[user.email])] for url in urls]

    staff, answers = site.instructor.user, []
    for course in rows(Course):
        names = ("grades.csv", "grades.xlsx", "canvas.csv", "moodle.csv")
        answers += ask(staff, *(f"/courses/{course.id}/grades/{name}" for name in names))
        answers += ask(staff, f"/api/v1/courses/{course.id}/grades")
    answers += ask(staff, *(f"/members/{each.id}/export" for each in members.members_of(site.course.id)))
    answers += ask(staff, "/tasks/1/submissions.zip")
    for user in rows(User):
        answers += ask(user, "/api/v1/courses", "/api/v1/exercises", "/account/export")
    for each in rows(Submission):
        answers += ask(each.user, f"/api/v1/submissions/{each.id}") + ask(staff, f"/api/v1/submissions/{each.id}")
    return answers


def record_grading(site, bearers):
    """What the release makes of the waiting jobs, and then of new work by Student 3."""
    staff, student = site.instructor.user, rows(User, name="Student 3")[0]

    def get(url, user=staff):
        return answer(site.client(), f"/api/v1/{url}", bearers[user.email])[1]

    waiting = [each for each in rows(Submission) if each.unfinished]
    jobs.recover(everything=True)
    drain()
    readers = {each.id: staff if each.task else each.user for each in waiting}
    found = {"waiting": [[key, user.email, verdict(get(f"submissions/{key}", user))] for key, user in readers.items()]}
    found["gradebook"] = get("courses/1/grades")
    for regrade_id in (4, 5):
        assert site.client(staff).send(f"/regrades/{regrade_id}/apply", may_drop="y").status_code == 302
    found["regraded_gradebook"], found["new_work"] = get("courses/1/grades"), {}
    member = next(each for each in members.students_of(site.course.id) if each.user is student)
    for number, task in enumerate(each for each in rows(Task) if each.assignment_id == 3):
        sources = [min(task.version.solutions(kind).items())[1] for kind in ("wrong", "right")]
        graded = [site.submit(member, task, source, PAST + (50 + number) * DAY) for source in sources]
        verdicts = [verdict(get(f"submissions/{each.id}")) for each in graded]
        found["new_work"][task.slug] = {"task": task.id, "work": list(zip(sources, verdicts, strict=True))}
    return found


def names_used():
    """By module and name, the keyword arguments that the exercises pass."""
    used = defaultdict(dict)
    for path in Path("exercises").rglob("*.py"):
        if "solutions" in path.parts or path.name == "starter.py":
            continue
        nodes, imported = list(ast.walk(ast.parse(path.read_bytes()))), {}
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(("grader", "reference")):
                imported |= {each.asname or each.name: (node.module, each.name) for each in node.names}
        for node in nodes:
            base = imported.get(ast.unparse(node.value)) if isinstance(node, ast.Attribute) else None
            if base and isinstance(getattr(importlib.import_module(base[0]), base[1]), ModuleType):
                imported[ast.unparse(node)] = ".".join(base), node.attr
        for module, name in imported.values():
            if module != "reference":
                used[module].setdefault(name, set())
        for node in nodes:
            if isinstance(node, ast.Call) and (called := imported.get(ast.unparse(node.func))):
                used[called[0]][called[1]] |= {each.arg for each in node.keywords if each.arg}
    return {module: {name: " ".join(sorted(words)) for name, words in names.items()} for module, names in used.items()}


def write(name, text, scratch):
    for folder, neutral in ((scratch, "/srv"), (Path.cwd(), "/opt/algomark"), (sys.base_prefix, "/usr")):
        text = text.replace(str(folder), neutral)
    (HERE / name).write_bytes(lzma.compress(text.encode(), preset=9))


def main(scratch):
    tempfile.tempdir = str(scratch)
    settings = Settings(scratch / "data")
    settings.create_folder()
    migrations.upgrade(settings.database_url)
    with (app := create_app(settings)).app_context():
        site = Site(app, scratch / "own")
        recorded = {"secret": settings.secret, "password": PASSWORD, "links": fill(site)}
        bearers = recorded["tokens"] = {user.email: tokens.issue(user, "Laptop") for user in rows(User)}
        recorded["answers"] = record(site, bearers)
        with closing(sqlite3.connect(settings.data / DATABASE)) as connection:
            write("site.sql.xz", "\n".join(connection.iterdump()), scratch)
        write("recorded.json.xz", json.dumps(recorded | record_grading(site, bearers)), scratch)
    (HERE / "names.json").write_text(json.dumps(names_used(), indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
