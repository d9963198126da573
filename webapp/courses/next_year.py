"""Copying a course to run it again."""

from datetime import UTC, date, datetime, timedelta
from itertools import accumulate
from zoneinfo import ZoneInfo

from webapp.assignments import changes as assignment_changes
from webapp.courses import changes
from webapp.errors import Refused
from webapp.models import Course, User, now
from webapp.scoring.course import assignments_of

TIMES = ("opens_at", "due_at", "closes_at")
RULES = ("title", "late_penalty", "attempt_limit", "counting", "feedback")
YEAR = timedelta(weeks=52)  # so that weekdays stay


def first_deadline(course: Course) -> date | None:
    return next((each.due_at.astimezone(course.zone).date() for each in assignments_of(course.id)), None)


def next_years_date(day: date) -> date:
    """The next future date that is a multiple of 52 weeks later."""
    return day + YEAR * max(1, (now().date() - day) // YEAR + 1)


def shifted(moment: datetime, days: int, zone: ZoneInfo) -> datetime:
    """The same local time, `days` later. If a clock change skips or repeats that time, the later moment."""
    local = moment.astimezone(zone) + timedelta(days=days)
    return max(local.replace(fold=fold).astimezone(UTC) for fold in (0, 1))


def copy(course: Course, actor: User, title: str, days: int) -> Course:
    """Copy its assignments with their pinned versions, and new seeds. `actor` is the only member."""
    originals = assignments_of(course.id)
    if not all(
        2000 <= year + days / 365.25 < 2199 for each in originals for year in (each.opens_at.year, each.closes_at.year)
    ):
        raise Refused("Check the year.", 422)
    new = changes.create(title, course.timezone, actor)
    for each in originals:
        times = accumulate((shifted(getattr(each, name), days, course.zone) for name in TIMES), max)
        policy = {name: getattr(each, name) for name in RULES} | dict(zip(TIMES, times, strict=True))
        assignment_changes.create(new, actor, policy, {task.version: task.points for task in each.tasks})
    return new
