"""Personal tokens, with which a program signs in to the API."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select, update

from webapp.database import db, lock
from webapp.errors import Refused
from webapp.models import ApiToken, User, hash_of, now, token

PREFIX = "algomark_"  # so that people and scanners recognise a leaked token
MAX_TOKENS = 20


def of(user: User) -> Sequence[ApiToken]:
    return db.session.scalars(select(ApiToken).filter_by(user_id=user.id).order_by(ApiToken.id)).all()


def issue(user: User, name: str) -> str:
    """Return the new token. It can never be read again."""
    lock(user)
    if len(of(user)) >= MAX_TOKENS:
        raise Refused(f"The limit is {MAX_TOKENS} tokens. Revoke one first.")
    secret = PREFIX + token()
    db.session.add(ApiToken(user_id=user.id, name=name, token_hash=hash_of(secret)))
    return secret


def used_recently(found: ApiToken) -> bool:
    """Its use is noted only once an hour, so that waiting for a result writes nothing."""
    return found.used_at is not None and now() - found.used_at <= timedelta(hours=1)


def note_use(found: ApiToken) -> None:
    db.session.execute(update(ApiToken).filter_by(id=found.id).values(used_at=now()))
