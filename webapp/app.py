"""The app factory."""

from flask import Flask, Response, current_app, g, make_response, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge
from werkzeug.routing import IntegerConverter

from grader.formats.html import STYLESHEET
from webapp import database, security, templating, transactions
from webapp.access import through_api
from webapp.accounts import admin, tokens
from webapp.accounts import views as accounts
from webapp.api import views as api
from webapp.appeals import views as appeals
from webapp.assignments import views as assignments
from webapp.catalogue import views as catalogue
from webapp.copying import views as copying
from webapp.courses import views as courses
from webapp.demo import views as demo
from webapp.errors import Refused
from webapp.grades import views as grades
from webapp.privacy import views as privacy
from webapp.regrades import views as regrades
from webapp.roster import joining
from webapp.roster import views as roster
from webapp.settings import Settings
from webapp.submissions import views as submissions
from webapp.submissions import workspace

FEATURES = (
    *(accounts, admin, api, appeals, assignments, catalogue, copying, courses, grades, joining, privacy),
    *(regrades, roster, submissions, workspace),
)
MAX_REQUEST_BYTES = 8_000_000
EXPLANATIONS = {
    403: "Your role does not allow this.",
    404: "There is no such page, or it is not open to you.",
    500: "The site had an error, which has been logged. Work that it already accepted is safe.",
}


class RowId(IntegerConverter):
    regex = r"[0-9]{1,9}"  # anything longer would overflow the database's integers


def create_app(settings: Settings) -> Flask:
    """The site, on a data folder that exists and is migrated."""
    app = Flask("webapp")
    app.config.update(
        SETTINGS=settings,
        SECRET_KEY=settings.secret,
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
    )
    app.url_map.converters["int"] = RowId
    database.init_app(app)
    security.init_app(app, settings)
    templating.init_app(app)
    for feature in (*FEATURES, demo) if settings.demo else FEATURES:
        app.register_blueprint(feature.blueprint)
    app.add_url_rule("/healthz", view_func=healthz)
    app.add_url_rule("/report.css", view_func=report_stylesheet)
    app.register_error_handler(Refused, lambda error: _error_response(str(error), error.status))
    app.register_error_handler(HTTPException, _explain)
    app.before_request(_note_token_use)
    transactions.init_app(app)
    return app


@security.public
def healthz() -> ResponseReturnValue:
    pool = current_app.extensions.get("pool")
    return ({"status": "ok"}, 200) if pool and pool.can_grade() else ({"status": "starting"}, 503)


@security.public
def report_stylesheet() -> Response:
    return send_file(STYLESHEET)


def _note_token_use() -> None:
    """Before the request's transaction, so that a refusal does not undo it, and the view runs without its lock."""
    if (token := g.get("token")) and not tokens.used_recently(token):
        with transactions.transaction():
            tokens.note_use(token)


def _explain(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(error, RequestEntityTooLarge):
        return _error_response(f"That is too large: the limit is {MAX_REQUEST_BYTES // 10**6} MB.", status)
    if isinstance(error, MethodNotAllowed):
        response = _error_response("This address does not accept that method.", status)
        response.allow.update(error.valid_methods or ())
        return response
    return _error_response(EXPLANATIONS.get(status) or error.description or "", status)


def _error_response(message: str, status: int) -> Response:
    transactions.undo_request()
    if through_api():
        return make_response({"error": message}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else {})
    template = "notice.html" if "HX-Request" in request.headers else "error.html"
    return make_response(render_template(template, message=message, status=status), status)
