"""Erasing. Foreign keys take most rows along with a seat or an account; this sees to the rest."""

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
from webapp.privacy.holdings import Holdings
from webapp.scoring.audit import note_in

log = logging.getLogger(__name__)

ERASED = "[erased]"
SHORTEST_MARK = 5  # a shorter name or number is too likely to mean something else


def counts(held: Holdings) -> dict[str, int]:
    """What would go, by the noun for one of it."""
    work = select(Submission.id).where(held.submissions)
    found = {
        "account": len(held.accounts),
        "place on a roster": len(held.seats),
        "assignment": _count(Assignment.course_id == held.course.id) if held.course else 0,
        "submission": _count(held.submissions),
        "draft": _count(held.drafts),
        "comment": _count(Comment.submission_id.in_(work)),
        "request for a review": _count(Appeal.submission_id.in_(work)),
        "override": _count(Override.member_id.in_(held.seat_ids)),
        "extension": _count(Extension.member_id.in_(held.seat_ids)),
        "line of the audit log": _count(AuditEntry.course_id == held.course.id) if held.course else 0,
    }
    return {noun: count for noun, count in found.items() if count}


def obstacle(held: Holdings, actor: User) -> str | None:
    if held.course:
        return None
    if actor.id in held.user_ids:
        return "You cannot erase yourself. Someone else with your role can."
    for seat in held.seats:
        others = (Member.course_id == seat.course_id) & Member.id.not_in(held.seat_ids) & Member.user_id.is_not(None)
        if seat.is_instructor and not _count(others & (Member.role == "instructor") & (Member.status == "active")):
            return f"They are the only instructor of {seat.course.title}. They must add another, or erase it, first."
    return None


def marks(held: Holdings) -> list[str]:
    """The names, addresses and numbers to take out of other people's remarks. A namesake's are left."""
    others = select(Member).where(Member.course_id.in_(held.course_ids), Member.id.not_in(held.seat_ids))
    shared = {mark.casefold() for each in db.session.scalars(others) for mark in _marks(each)}
    own = {mark for each in held.people for mark in _marks(each)}
    return sorted(mark for mark in own if len(mark) >= SHORTEST_MARK and mark.casefold() not in shared)


def erase(held: Holdings, actor: User) -> None:
    """All or nothing. The bytes stay in the database's files until `scrub`."""
    for course in sorted({each.course for each in held.seats}, key=lambda each: each.id):
        lock(course)
    if why := obstacle(held, actor):
        raise Refused(why)
    if not held.course:
        _forget_in_courses(held)
        for course_id in held.course_ids:
            note_in(course_id, actor, "Person erased")
    for statement in (
        delete(Draft).where(held.drafts),
        delete(Job).where(held.runs),
        delete(Link).where(Link.user_id.in_(held.user_ids), Link.course_id.in_(held.course_ids)),
        delete(Member).where(Member.id.in_(held.seat_ids)),
        delete(User).where(User.id.in_(held.account_ids)),
        *([delete(Course).filter_by(id=held.course.id)] if held.course else []),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})
    what = "a course" if held.course else "a person"
    line = f"Account {actor.id} erased {what}: accounts {held.account_ids}, seats {held.seat_ids}."
    after_commit(lambda: log.warning(line))


def _forget_in_courses(held: Holdings) -> None:
    """What stays in their courses keeps the event, and loses who it was."""
    logged = AuditEntry.course_id.in_(held.course_ids)
    seats = select(Member.id).where(Member.course_id.in_(held.course_ids))
    work = select(Submission.id).where(Submission.member_id.in_(seats))
    remarks, appeals = Comment.submission_id.in_(work), Appeal.submission_id.in_(work)
    db.session.execute(update(AuditEntry).where(AuditEntry.member_id.in_(held.seat_ids)).values(detail=ERASED))
    for author, where in ((AuditEntry.actor_id, logged), (Comment.author_id, remarks), (Appeal.answerer_id, appeals)):
        db.session.execute(update(author.class_).where(where, author.in_(held.user_ids)).values({author: None}))
    if wanted := sorted(marks(held), key=len, reverse=True):
        pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, wanted))})(?!\w)", re.IGNORECASE)
        _redact(pattern, AuditEntry.detail, logged)
        _redact(pattern, Comment.text, remarks)
        _redact(pattern, Appeal.reason, appeals)
        _redact(pattern, Appeal.answer, appeals)
        _redact(pattern, Override.reason, Override.member_id.in_(seats))


def _redact(pattern: re.Pattern[str], column: InstrumentedAttribute[Any], where: ColumnElement[bool]) -> None:
    for text in db.session.scalars(select(column).where(where).distinct()).all():
        if text and pattern.search(text):
            changed = update(column.class_).where(where, column == text).values({column: pattern.sub(ERASED, text)})
            db.session.execute(changed, execution_options={"synchronize_session": False})


def _marks(person: User | Member) -> Iterator[str]:
    yield from (person.name, person.email)
    surname, comma, given = person.name.partition(", ")
    if comma:
        yield f"{given} {surname}"
    if isinstance(person, Member):
        yield from (person.student_id, person.login_id, person.canvas_id)


def _count(where: ColumnElement[bool]) -> int:
    return db.session.execute(select(func.count()).where(where)).scalar_one()
