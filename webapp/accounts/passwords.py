"""Accounts and their passwords."""

from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from flask import session
from flask_login import login_user
from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from webapp.database import db
from webapp.errors import Refused
from webapp.models import ApiToken, Link, User, token

# OWASP's parameters: light enough for a whole lecture hall to sign in at once.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def find(email: str) -> User | None:
    return db.session.scalar(select(User).filter_by(email=email.strip().lower()))


def register(name: str, email: str, password: str) -> User:
    user = User(name=name, email=email.lower(), password_hash=_hasher.hash(password))
    db.session.add(user)
    try:
        db.session.flush()
    except IntegrityError:
        raise Refused("There is already an account with this address. Sign in to it instead.") from None
    return user


def matches(user: User | None, password: str) -> bool:
    """Takes as long when there is no such user, so that the time does not reveal who has an account."""
    try:
        return _hasher.verify(user.password_hash if user else _dummy_hash(), password)
    except (VerificationError, InvalidHashError):
        return False


def change(user: User, password: str) -> None:
    """Set the password, end every session, and delete every reset link and token."""
    user.password_hash, user.session_key = _hasher.hash(password), token()
    for key in (Link, ApiToken):
        db.session.execute(delete(key).filter_by(user_id=user.id))


def start_session(user: User) -> None:
    session.clear()
    login_user(user)


@cache
def _dummy_hash() -> str:
    return _hasher.hash(token())
