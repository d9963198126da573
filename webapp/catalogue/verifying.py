"""Having a worker run a version's own solutions against its checks."""

from sqlalchemy import select

from webapp.database import db
from webapp.models import Verification
from webapp.queue.jobs import enqueue


def latest(digest: str) -> Verification | None:
    return db.session.scalar(select(Verification).filter_by(digest=digest).order_by(Verification.id.desc()).limit(1))


def start(digest: str) -> None:
    """Queue a verification, unless one is already waiting or running."""
    if not ((found := latest(digest)) and found.unfinished):
        enqueue(Verification(digest=digest))


def passed(verification: Verification | None) -> bool:
    return bool(verification and verification.outcome and verification.outcome["passed"])
