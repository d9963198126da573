"""Generating the sample course. Its students hand in the exercises' own solutions, right and wrong."""

import random
from datetime import timedelta

from sqlalchemy import update

from webapp.assignments import changes
from webapp.database import db
from webapp.models import Course, Exercise, FirstGrading, Member, Recheck, Role, Task, User, now, token
from webapp.submissions import rules
from webapp.submissions.places import Place

STUDENTS = 12
ASSIGNMENTS = {  # days from now to opening and to the deadline, and the exercises
    "Dynamic programming": (-16, -6, ["edit-distance"]),
    "Randomized algorithms": (-5, 3, ["quicksort", "miller-rabin"]),
    "Checking with coins": (4, 12, ["freivalds"]),
}
ACCOUNTS = {"instructor": "Instructor 1", "assistant": "Assistant 1", "student": "Student 1"}


def address(name: str) -> str:
    return f"{name.lower().replace(' ', '')}@example.org"


def populate() -> None:
    """Fill an empty site. The workers grade the work afterwards, as they would any."""
    course = Course(title="Sample course in algorithms", timezone="Europe/London")
    instructor = _enrol(course, ACCOUNTS["instructor"], "instructor")
    _enrol(course, ACCOUNTS["assistant"], "assistant")
    students = [_enrol(course, f"Student {number}", "student") for number in range(1, STUDENTS + 1)]
    db.session.flush()
    assert instructor.user
    evening, rng = now().astimezone(course.zone).replace(hour=23, minute=59, second=0, microsecond=0), random.Random(1)
    for title, (opens, due, slugs) in ASSIGNMENTS.items():
        days = {"opens_at": opens, "due_at": due, "closes_at": due + 3}
        policy = {name: evening + timedelta(days=offset) for name, offset in days.items()}
        exercises = (db.session.get(Exercise, slug) for slug in slugs)
        weights = {each.version: 50.0 for each in exercises if each and each.version}
        assignment = changes.create(course, instructor.user, policy | {"title": title, "late_penalty": 10}, weights)
        for task in assignment.tasks if opens < 0 else ():
            for student in students[1:] if due > 0 else students:  # the visitor is the first, with work to do
                _work_on(task, student, rng)
    db.session.execute(update(FirstGrading).values(lane=Recheck.LANE))  # a visitor's own tries go first


def _enrol(course: Course, name: str, role: Role) -> Member:
    """These accounts have no password: the sign-in page has a button for each role."""
    user = User(name=name, email=address(name), password_hash=token(), creates_courses=role == "instructor")
    member = Member(course=course, user=user, role=role, name=name, email=user.email)
    db.session.add(member)
    return member


def _work_on(task: Task, student: Member, rng: random.Random) -> None:
    assert student.user
    wrong = list(task.version.solutions("wrong").values())
    right = [task.version.manifest["model"], *task.version.solutions("right").values()]
    attempts = [f"# Attempt {n}\n{rng.choice(wrong)}" for n in range(1, rng.choice([0, 1, 1, 3]) + 1)]
    if not attempts or rng.random() < 0.6:
        attempts.append(rng.choice(right))
    start = min(now(), task.assignment.due_at) - timedelta(hours=rng.randint(6, 70))
    if task.assignment.closes_at < now() and rng.random() < 0.25:
        start = task.assignment.due_at + timedelta(hours=rng.randint(2, 40))
    for hours, source in enumerate(attempts):
        rules.submit(Place.for_task(student.user, task, student), source, start + timedelta(hours=hours))
