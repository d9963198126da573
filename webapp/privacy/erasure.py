"""Erasing. Foreign keys delete most rows together with a member or an account. This module deletes the rest."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import InstrumentedAttribute

from webapp.database import after_commit, db, lock
from webapp.errors import Refused
from webapp.models import (
    Appeal,
    Assignment,
    AuditEntry,
    Comment,
    Course,
    Draft,
    Extension,
    Job,
    Link,
    Member,
    Override,
    Submission,
    User,
)
from webapp.privacy.records import Records
from webapp.scoring.audit import note_in

log = logging.getLogger(__name__)

ERASED = "[erased]"
SHORTEST_IDENTIFIER = 5  # a shorter name or number is too likely to mean something else


def counts(records: Records) -> dict[str, int]:
    """How many rows of each kind would be erased. The keys are singular nouns."""
    work = select(Submission.id).where(records.submissions)
    found = {
        "account": len(records.accounts),
        "place on a roster": len(records.members),
        "assignment": _count(Assignment.course_id == records.course.id) if records.course else 0,
        "submission": _count(records.submissions),
        "draft": _count(records.drafts),
        "comment": _count(Comment.submission_id.in_(work)),
        "request for a review": _count(Appeal.submission_id.in_(work)),
        "override": _count(Override.member_id.in_(records.member_ids)),
        "extension": _count(Extension.member_id.in_(records.member_ids)),
        "line of the audit log": _count(AuditEntry.course_id == records.course.id) if records.course else 0,
    }
    return {noun: count for noun, count in found.items() if count}


def refusal_reason(records: Records, actor: User) -> str | None:
    if records.course:
        return None
    if actor.id in records.user_ids:
        return "You cannot erase yourself. Someone else with your role can."
    for member in records.members:
        others = (
            (Member.course_id == member.course_id) & Member.id.not_in(records.member_ids) & Member.user_id.is_not(None)
        )
        if member.is_instructor and not _count(others & (Member.role == "instructor") & (Member.status == "active")):
            return f"They are the only instructor of {member.course.title}. They must add another, or erase it, first."
    return None


def identifiers(records: Records) -> list[str]:
    """The names, addresses and numbers to remove from other people's text. Those that a classmate shares are kept."""
    others = select(Member).where(Member.course_id.in_(records.course_ids), Member.id.not_in(records.member_ids))
    shared = {text.casefold() for each in db.session.scalars(others) for text in _identifiers(each)}
    own = {text for each in records.people for text in _identifiers(each)}
    return sorted(text for text in own if len(text) >= SHORTEST_IDENTIFIER and text.casefold() not in shared)


def erase(records: Records, actor: User) -> None:
    """Delete the rows. Their bytes stay in the database's files until `scrub`."""
    for course in sorted({each.course for each in records.members}, key=lambda each: each.id):
        lock(course)
    if why := refusal_reason(records, actor):
        raise Refused(why)
    if not records.course:
        _forget_in_courses(records)
        for course_id in records.course_ids:
            note_in(course_id, actor, "Person erased")
    for statement in (
        delete(Draft).where(records.drafts),
        delete(Job).where(records.runs),
        delete(Link).where(Link.user_id.in_(records.user_ids), Link.course_id.in_(records.course_ids)),
        delete(Member).where(Member.id.in_(records.member_ids)),
        delete(User).where(User.id.in_(records.account_ids)),
        *([delete(Course).filter_by(id=records.course.id)] if records.course else []),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})
    what = "a course" if records.course else "a person"
    line = f"Account {actor.id} erased {what}: accounts {records.account_ids}, members {records.member_ids}."
    after_commit(lambda: log.warning(line))


def _forget_in_courses(records: Records) -> None:
    """Remove the person from the rows that stay in their courses."""
    logged = AuditEntry.course_id.in_(records.course_ids)
    members = select(Member.id).where(Member.course_id.in_(records.course_ids))
    work = select(Submission.id).where(Submission.member_id.in_(members))
    remarks, appeals = Comment.submission_id.in_(work), Appeal.submission_id.in_(work)
    db.session.execute(update(AuditEntry).where(AuditEntry.member_id.in_(records.member_ids)).values(detail=ERASED))
    for author, where in ((AuditEntry.actor_id, logged), (Comment.author_id, remarks), (Appeal.answerer_id, appeals)):
        db.session.execute(update(author.class_).where(where, author.in_(records.user_ids)).values({author: None}))
    if wanted := sorted(identifiers(records), key=len, reverse=True):
        pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, wanted))})(?!\w)", re.IGNORECASE)
        _redact(pattern, AuditEntry.detail, logged)
        _redact(pattern, Comment.text, remarks)
        _redact(pattern, Appeal.reason, appeals)
        _redact(pattern, Appeal.answer, appeals)
        _redact(pattern, Override.reason, Override.member_id.in_(members))


def _redact(pattern: re.Pattern[str], column: InstrumentedAttribute[Any], where: ColumnElement[bool]) -> None:
    for text in db.session.scalars(select(column).where(where).distinct()).all():
        if text and pattern.search(text):
            changed = update(column.class_).where(where, column == text).values({column: pattern.sub(ERASED, text)})
            db.session.execute(changed, execution_options={"synchronize_session": False})


def _identifiers(person: User | Member) -> Iterator[str]:
    yield from (person.name, person.email)
    surname, comma, given = person.name.partition(", ")
    if comma:
        yield f"{given} {surname}"
    if isinstance(person, Member):
        yield from (person.student_id, person.login_id, person.canvas_id)


def _count(where: ColumnElement[bool]) -> int:
    return db.session.execute(select(func.count()).where(where)).scalar_one()
