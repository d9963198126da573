"""Where someone works on an exercise: in an assignment, or on their own for practice."""

import hmac
from dataclasses import dataclass

from flask import current_app, url_for
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from grader.report import Report
from webapp.database import db
from webapp.models import Member, Submission, Task, User, Version, now
from webapp.scoring.sheet import Credit


@dataclass(frozen=True)
class Place:
    user_id: int
    version: Version
    credit: Credit | None = None

    @classmethod
    def for_task(cls, user: User, task: Task, member: Member) -> "Place":
        return cls(user.id, task.version, Credit(task, member))

    @classmethod
    def of(cls, submission: Submission) -> "Place":
        task, member = submission.task, submission.member
        return cls(submission.user_id, submission.version, Credit(task, member) if task and member else None)

    @property
    def key(self) -> str:
        return f"task {self.credit.task.id}" if self.credit else f"practice {self.version.slug}"

    def url(self, action: str = "show") -> str:
        if self.credit:
            return url_for(f"workspace.{action}", task_id=self.credit.task.id)
        return url_for(f"workspace.{action}", slug=self.version.slug)

    @property
    def seed(self) -> int:
        """Secret, and the same for every attempt: submitting again gives no new random inputs."""
        return self.seed_under(self.credit.task.salt if self.credit else "")

    def seed_under(self, salt: str) -> int:
        secret = current_app.config["SECRET_KEY"].encode()
        digest = hmac.digest(secret, f"seed {self.user_id} {self.key} {salt}".encode(), "sha256")
        return int.from_bytes(digest) % 2**53

    def report_for_student(self, submission: Submission) -> Report | None:
        """The current result, without what is withheld for now. Only staff see the report of a fault."""
        report = submission.result.report if submission.result and submission.state == "done" else None
        return report and report.for_student(self.credit.terms().feedback(now()) if self.credit else "full")

    def history(self) -> list[Submission]:
        """The submissions made here, the latest first."""
        query = select(Submission).order_by(Submission.id.desc())
        if self.credit:
            query = query.filter_by(task_id=self.credit.task.id, member_id=self.credit.member.id)
        else:
            query = query.filter_by(user_id=self.user_id, member_id=None).join(Submission.version)
            query = query.where(Version.slug == self.version.slug)
        return list(db.session.scalars(query.options(selectinload(Submission.comments))))
