"""Grades, computed from submissions, terms and overrides. Every page and export reads them here."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import or_, select

from webapp.database import db
from webapp.models import Assignment, Extension, Member, Override, Submission, Task
from webapp.scoring.standing import Attempt, Standing, standing_of
from webapp.scoring.terms import Terms, terms_of


class Sheet:
    """The grades of some members, or of all, on some assignments: three queries, however many there are.

    `supposing` replaces the scores of some submissions, to preview a regrade.
    """

    def __init__(
        self,
        assignments: Sequence[Assignment],
        member_ids: Collection[int] | None = None,
        supposing: Mapping[int, float | None] | None = None,
    ) -> None:
        task_ids = [task.id for assignment in assignments for task in assignment.tasks]
        extensions = select(Extension).where(Extension.assignment_id.in_(each.id for each in assignments))
        overrides = select(Override).where(Override.task_id.in_(task_ids))
        scores = select(
            Submission.member_id, Submission.task_id, Submission.received_at, Submission.id, Submission.score
        ).where(Submission.task_id.in_(task_ids))
        if member_ids is not None:
            extensions = extensions.where(or_(Extension.member_id.in_(member_ids), Extension.member_id.is_(None)))
            overrides = overrides.where(Override.member_id.in_(member_ids))
            scores = scores.where(Submission.member_id.in_(member_ids))

        found = {(each.member_id, each.assignment_id): each for each in db.session.scalars(extensions)}
        self._terms: dict[tuple[int | None, int], Terms] = {}
        by_id = {assignment.id: assignment for assignment in assignments}
        for member_id, assignment_id in {*found, *((None, each) for each in by_id)}:
            keys = {(None, assignment_id), (member_id, assignment_id)} & found.keys()
            self._terms[member_id, assignment_id] = terms_of(by_id[assignment_id], [found[key] for key in keys])
        self._overrides = {(each.member_id, each.task_id): each for each in db.session.scalars(overrides)}
        self._attempts: dict[tuple[int | None, int | None], list[Attempt]] = defaultdict(list)
        for member_id, task_id, received_at, submission_id, score in db.session.connection().execute(scores):
            if supposing:
                score = supposing.get(submission_id, score)
            if score is not None:
                self._attempts[member_id, task_id].append((received_at, submission_id, score))

    def terms(self, member_id: int | None, assignment: Assignment) -> Terms:
        return self._terms.get((member_id, assignment.id)) or self._terms[None, assignment.id]

    def attempts(self, member_id: int, task: Task) -> list[Attempt]:
        return sorted(self._attempts.get((member_id, task.id), ()))

    def standing(self, member_id: int, task: Task) -> Standing:
        key = member_id, task.id
        terms = self.terms(member_id, task.assignment)
        return standing_of(self._attempts.get(key, ()), terms, task.points, self._overrides.get(key))

    def points(self, member_id: int, assignment: Assignment) -> float | None:
        """The sum over its tasks, or None if none of them has a grade."""
        each = (self.standing(member_id, task).points for task in assignment.tasks)
        graded = [points for points in each if points is not None]
        return round(sum(graded), 2) if graded else None


@dataclass(frozen=True)
class Credit:
    """The task that the work counts for, and the member who gets the points. Make one for each request."""

    task: Task
    member: Member

    @cached_property
    def _sheet(self) -> Sheet:
        return Sheet([self.task.assignment], [self.member.id])

    def terms(self) -> Terms:
        return self._sheet.terms(self.member.id, self.task.assignment)

    def standing(self) -> Standing:
        return self._sheet.standing(self.member.id, self.task)
