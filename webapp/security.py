"""What guards every request: sign-in unless a view is marked public, CSRF tokens, headers and cookies."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Any

from flask import Flask, Response, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address
from flask_login import LoginManager
from flask_wtf.csrf import CSRFError, CSRFProtect
from sqlalchemy import select

from webapp.access import View, through_api, visitor
from webapp.database import db
from webapp.errors import Refused
from webapp.models import ApiToken, User, hash_of, now
from webapp.settings import Settings

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)

RECEIVED_AT = "algomark.received_at"  # the key under which the server notes it

csrf = CSRFProtect()
limiter = Limiter(get_remote_address, storage_uri="memory://")
_public: set[Callable[..., Any]] = set()


def public(view: View) -> View:
    """Allow this view without signing in. Put it directly under the route."""
    _public.add(view)
    return view


def nonce() -> str:
    """Lets the editor, and nothing else, add a stylesheet to this page."""
    return str(g.setdefault("nonce", secrets.token_urlsafe(16)))


def received_at() -> datetime:
    """When this request had fully arrived, which on a busy site can be long before a thread serves it."""
    moment: datetime = request.environ.get(RECEIVED_AT) or now()
    return moment


def init_app(app: Flask, settings: Settings) -> None:
    secure = settings.url.startswith("https:")
    name = "algomark-demo" if settings.demo else "algomark"
    app.config.update(
        SESSION_COOKIE_NAME=f"__Host-{name}" if secure else name,
        SESSION_COOKIE_SECURE=secure,
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_TIME_LIMIT=None,  # as long as the session: an editor stays open for hours
        WTF_CSRF_CHECK_DEFAULT=False,  # `_guard` checks, once it knows who is asking
    )
    logins = LoginManager(app)
    logins.session_protection = None  # a laptop changes its address between home and campus
    logins.user_loader(lambda key: db.session.scalar(select(User).filter_by(session_key=key)))
    csrf.init_app(app)
    limiter.init_app(app)
    app.before_request(_guard)
    app.after_request(_add_security_headers)


def _guard() -> ResponseReturnValue | None:
    if request.endpoint in (None, "static"):
        return None
    is_public = current_app.view_functions[request.endpoint] in _public
    if through_api():
        if not is_public:
            _check_token()
        return None
    if not is_public and not visitor():
        if "HX-Request" in request.headers:
            raise Refused("You are signed out. Reload the page to sign in: your code will be kept.", 401)
        target = request.full_path.rstrip("?") if request.method == "GET" and request.path != "/" else None
        return redirect(url_for("accounts.sign_in", next=target))
    try:
        csrf.protect()
    except CSRFError:
        raise Refused("This page is out of date. Reload it, and try again.", 400) from None
    return None


def _check_token() -> None:
    given = request.authorization
    secret = given.token if given and given.type == "bearer" else None
    g.token = db.session.scalar(select(ApiToken).filter_by(token_hash=hash_of(secret))) if secret else None
    if g.token is None:
        raise Refused("The token is missing, wrong or revoked. Make one under Your account, Tokens.", 401)
    g.bearer = g.token.user


def _add_security_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY.format(nonce=nonce())
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    if current_app.config["SESSION_COOKIE_SECURE"]:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
