"""When an assignment is due for one student, and the penalty for being late."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from grader.report import Feedback
from webapp.models import Assignment, Extension

MINUTE = timedelta(minutes=1)  # a deadline includes its minute: 23:59:40 is in time for 23:59


@dataclass(frozen=True)
class Terms:
    opens_at: datetime
    due_at: datetime
    closes_at: datetime
    zone: ZoneInfo
    late_penalty: float
    attempt_limit: int | None
    early_feedback: Feedback
    latest_counts: bool
    extended: bool
    excused: bool

    def phase(self, moment: datetime) -> Literal["unreleased", "open", "late", "closed"]:
        if moment < self.opens_at:
            return "unreleased"
        if moment < self.due_at + MINUTE:
            return "open"
        return "late" if moment < self.closes_at + MINUTE else "closed"

    def days_late(self, moment: datetime) -> int:
        """Days since the deadline, rounded up, in the course's time zone. A day may last 23 or 25 hours."""
        if moment - self.due_at < MINUTE:
            return 0
        # Python subtracts two times of one zone as local times.
        overdue = moment.astimezone(self.zone) - self.due_at.astimezone(self.zone)
        return max(1, (overdue - MINUTE).days + 1)

    def kept(self, days_late: int) -> float:
        """The share of a score that is left after the penalty."""
        return max(0, 100 - days_late * self.late_penalty) / 100

    def feedback(self, moment: datetime) -> Feedback:
        """Nothing is withheld once the student can no longer submit."""
        return "full" if self.phase(moment) == "closed" else self.early_feedback


def terms_of(assignment: Assignment, extensions: list[Extension]) -> Terms:
    """The latest deadline applies, and the closing time moves with it. Extra attempts add up."""
    zone, limit = assignment.course.zone, assignment.attempt_limit
    due_at = max([assignment.due_at, *(each.due_at for each in extensions if each.due_at)])
    extended, closes_at = due_at > assignment.due_at, assignment.closes_at
    if extended:
        late_window = closes_at.astimezone(zone) - assignment.due_at.astimezone(zone)
        closes_at = max(due_at, (due_at.astimezone(zone) + late_window).astimezone(UTC))
    return Terms(
        opens_at=assignment.opens_at,
        due_at=due_at,
        closes_at=closes_at,
        zone=zone,
        late_penalty=assignment.late_penalty,
        attempt_limit=limit and limit + sum(each.extra_attempts for each in extensions),
        early_feedback=assignment.feedback,
        latest_counts=assignment.counting == "latest",
        extended=extended,
        excused=any(each.excused for each in extensions),
    )
