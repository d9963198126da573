"""Which of a student's attempts counts, and the points that it earns."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from webapp.models import Override
from webapp.scoring.terms import MINUTE, Terms

Attempt = tuple[datetime, int, float]  # received, the submission's id, its score from 0 to 1


class Standing(NamedTuple):
    """One student on one task. None is no grade, which differs from zero."""

    submission_id: int | None = None  # the one that counts
    earned: float | None = None  # its points, after any penalty
    days_late: int = 0
    attempts: int = 0
    override: Override | None = None

    @property
    def points(self) -> float | None:
        return self.override.points if self.override else self.earned


def standing_of(attempts: Sequence[Attempt], terms: Terms, points: float, override: Override | None) -> Standing:
    """Choose the attempt that counts: the latest, or the earliest of the best after penalties."""
    best: tuple[int, float, int] | None = None
    for received_at, submission_id, score in sorted(attempts):
        days = 0
        if received_at > terms.due_at:
            if received_at >= terms.closes_at + MINUTE:
                break
            days = terms.days_late(received_at)
            score *= terms.kept(days)
        if best is None or terms.latest_counts or score > best[1]:
            best = submission_id, score, days
    if best is None:
        return Standing(attempts=len(attempts), override=override)
    return Standing(best[0], round(best[1] * points, 2), best[2], len(attempts), override)
