"""Comparing a roster with a course, and updating the course to match."""

import re
from dataclasses import dataclass, field

from sqlalchemy import select

from grader.text.words import listed
from webapp.database import db, lock
from webapp.errors import Refused
from webapp.forms import EMAIL
from webapp.models import Course, Member, token

KEYS = ("student_id", "canvas_id", "login_id", "email")
People = list[tuple[int, dict[str, str]]]


@dataclass
class Plan:
    new: list[dict[str, str]] = field(default_factory=list)
    changed: list[tuple[Member, dict[str, str]]] = field(default_factory=list)
    unchanged: int = 0
    missing: list[Member] = field(default_factory=list)  # in the course, and not in the file
    errors: list[tuple[int, str]] = field(default_factory=list)


def plan(course: Course, people: People) -> Plan:
    """What an import would do. People who are waiting are never matched here: nobody has checked their address."""
    query = select(Member).where(Member.course_id == course.id, Member.status != "waiting")
    members = db.session.scalars(query.order_by(Member.name)).all()
    known = {key: member for member in members for key in _keys({name: getattr(member, name) for name in KEYS})}
    result, seen = Plan(), dict[object, tuple[int, dict[str, str]]]()
    for row, person in people:
        matches = {known[key] for key in _keys(person) if key in known}
        keys = [*_keys(person), *matches]
        earlier = next((seen[key] for key in keys if key in seen), None)
        if earlier and earlier[1] == person:
            continue
        if error := _error(person) or _conflict(person, matches, earlier and earlier[0]):
            result.errors.append((row, error))
            continue
        seen |= dict.fromkeys(keys, (row, person))
        if not matches:
            result.new.append(person)
        elif changes := _changes(member := matches.pop(), person):
            result.changed.append((member, changes))
        else:
            result.unchanged += 1
    result.missing = [
        each for each in members if each.role == "student" and each.status == "active" and each not in seen
    ]
    return result


def apply(course: Course, people: People, *, drop_missing: bool) -> Plan:
    """Import the rows without errors. Dropped students keep their work."""
    lock(course)
    result = plan(course, people)
    if drop_missing and result.errors:
        raise Refused("Nobody can be dropped while rows have errors: they may be in those rows.", 422)
    db.session.add_all(Member(course_id=course.id, invitation=token(), **person) for person in result.new)
    for member, changes in result.changed:
        for name, value in changes.items():
            setattr(member, name, value)
    for member in result.missing if drop_missing else ():
        member.status = "dropped"
    return result


def _keys(person: dict[str, str]) -> list[tuple[str, str]]:
    return [(name, _plain(person[name])) for name in KEYS if person[name]]


def _plain(identifier: str) -> str:
    """A spreadsheet may have removed a number's leading zeros."""
    return identifier.lstrip("0") if identifier.isdigit() else identifier.casefold()


def _error(person: dict[str, str]) -> str | None:
    if any(len(value) > 200 for value in person.values()):
        return "A cell is longer than 200 characters. Is a quotation mark left open?"
    if not person["name"]:
        return "There is no name."
    if not _keys(person):
        return f"{person['name']} has no email, student number or login."
    if person["email"] and not re.match(EMAIL, person["email"]):
        return f"“{person['email']}” is not an email address."
    for number in (person["student_id"], person["canvas_id"]):
        if re.fullmatch(r"\d[.,]\d+E\+?\d+|\d+[.,]0+|\d{1,3}([,. ]\d{3})+", number, re.IGNORECASE):
            return f"A spreadsheet has rewritten the number “{number}”. Format its column as text."
    return None


def _conflict(person: dict[str, str], matches: set[Member], earlier_row: int | None) -> str | None:
    if earlier_row:
        return f"{person['name']} has the same email, number or login as row {earlier_row}."
    if len(matches) > 1:
        return f"This row matches more than one person: {listed(sorted(member.name for member in matches))}."
    for member in matches:
        if member.student_id and person["student_id"] and _plain(member.student_id) != _plain(person["student_id"]):
            return f"This row matches {member.name}, whose student number is {member.student_id}."
    return None


def _changes(member: Member, person: dict[str, str]) -> dict[str, str]:
    """An empty cell erases nothing, and staff listed among the participants are left alone."""
    if member.role != "student":
        return {}
    changes = {
        name: value
        for name, value in person.items()
        if value
        and value != getattr(member, name)
        and not (value.isdigit() and value == getattr(member, name).lstrip("0"))
    }
    return changes | ({"status": "active"} if member.status == "dropped" else {})
