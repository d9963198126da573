"""How a class is doing on one exercise."""

import re
from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from sqlalchemy import select

from grader.report import Report
from grader.report.evidence import Example
from webapp.database import db
from webapp.models import Grading, Member, Submission, Task
from webapp.scoring.course import students_of
from webapp.scoring.sheet import Sheet

STUCK_AFTER = 3  # attempts without improvement, counting the best one


@dataclass
class Failure:
    students: int = 0
    examples: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Insight:
    histogram: list[int]  # students by tenths of full marks; the eleventh is full marks
    median: float | None
    failures: list[tuple[str, Failure]]  # in each student's latest attempt, the most common first
    stuck: list[tuple[Member, int, int, float]]  # with their latest submission, attempts, and best fraction
    absent: list[Member]


def insight(task: Task) -> Insight:
    sheet = Sheet([task.assignment])
    students = [
        each for each in students_of(task.assignment.course_id) if not sheet.terms(each.id, task.assignment).excused
    ]
    points = [mark for each in students if (mark := sheet.standing(each.id, task).points) is not None]
    tenths = Counter(min(10, int(round(10 * mark / task.points, 6))) for mark in points if task.points)
    latest, stuck, absent = [], [], []
    for member in students:
        attempts = sheet.attempts(member.id, task)
        scores = [score for _, _, score in attempts]
        if not scores:
            absent.append(member)
            continue
        latest.append(attempts[-1][1])
        if max(scores) < 1 and len(scores) - scores.index(max(scores)) >= STUCK_AFTER:
            stuck.append((member, latest[-1], len(scores), max(scores)))
    stuck.sort(key=lambda row: -row[2])
    return Insight([tenths[i] for i in range(11)], median(points) if points else None, _failures(latest), stuck, absent)


def _failures(submission_ids: list[int]) -> list[tuple[str, Failure]]:
    results = select(Grading.outcome).join(Submission, Submission.id == Grading.submission_id)
    results = results.where(Submission.id.in_(submission_ids), Submission.score < 1, Grading.is_result)
    found: dict[str, Failure] = {}
    for outcome in db.session.scalars(results):
        for check in Report.from_dict(outcome).checks if outcome else ():
            if check.status == "failed":
                failure = found.setdefault(f"{check.function}: {check.name}", Failure())
                failure.students += 1
                failure.examples.update({_call(piece) for piece in check.evidence if isinstance(piece, Example)})
    return sorted(found.items(), key=lambda item: -item[1].students)


def _call(example: Example) -> str:
    """Without its seed, which differs for every student."""
    return re.sub(r"(?m)^(import random|random\.seed\(\d+\))\n", "", example.call)
