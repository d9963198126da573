"""What the site's forms share. CSRF is checked for every request, in `security`."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

import wtforms
from flask import render_template, request
from flask.typing import ResponseReturnValue
from wtforms.validators import DataRequired, Length, Regexp, StopValidation

from grader.text.words import visible
from webapp.errors import Refused
from webapp.transactions import undo_request

EMAIL = r"[^@\s,;<>]+@[^@\s,;<>]+\.[^@\s,;<>.]+\Z"


class Form(wtforms.Form):
    """Filled from the request if it is a POST, and otherwise from `obj` or the keywords."""

    def __init__(self, obj: object = None, **defaults: Any) -> None:
        super().__init__(request.form if request.method == "POST" else None, obj, **defaults)

    def accepted(self) -> bool:
        return request.method == "POST" and self.validate()

    def require(self) -> None:
        """For a small form inside another page, which the browser has checked already."""
        if not self.validate():
            raise Refused(" ".join(f"{field.label.text}: {error}" for field in self for error in field.errors), 422)

    def page(self, template: str = "form.html", **context: Any) -> ResponseReturnValue:
        return render_template(template, form=self, **context), 422 if self.errors else 200

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """If the block is refused, undo the request and put the reason on this form."""
        try:
            yield
        except Refused as refusal:
            undo_request()
            self.reject(refusal)

    def reject(self, refusal: Refused | str) -> None:
        self.form_errors.append(str(refusal))


def tidy(text: str | None) -> str:
    return visible((text or "").replace("\r\n", "\n").strip())


def line(label: str, **options: Any) -> wtforms.StringField:
    return wtforms.StringField(label, [DataRequired(), Length(max=200)], filters=[tidy], **options)


def email(label: str = "Email") -> wtforms.EmailField:
    checks = [DataRequired(), Length(max=200), Regexp(EMAIL, message="This is not an email address.")]
    return wtforms.EmailField(label, checks, filters=[tidy, str.lower], render_kw={"autocomplete": "username"})


def new_password(label: str = "Password") -> wtforms.PasswordField:
    hints: dict[str, Any] = {"description": "At least 10 characters.", "render_kw": {"autocomplete": "new-password"}}
    return wtforms.PasswordField(label, [DataRequired(), Length(min=10, max=200)], **hints)


class NumberField(wtforms.FloatField):
    widget = wtforms.widgets.NumberInput(step="any")

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        if self.data is not None and not math.isfinite(self.data):
            raise StopValidation("This is not a number.")

    def _value(self) -> str:
        return self.raw_data[0] if self.raw_data else "" if self.data is None else f"{self.data:g}"


class MomentField(wtforms.DateTimeLocalField):
    """A time in the course's time zone. The form sets `zone`; `moment` is the result."""

    zone = ZoneInfo("UTC")

    def __init__(self, label: str, validators: Any = None, **options: Any) -> None:
        super().__init__(label, validators, format="%Y-%m-%dT%H:%M", **options)

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return f"{self.data.astimezone(self.zone):%Y-%m-%dT%H:%M}" if self.data else ""

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        if self.data and not 2000 <= self.data.year < 2200:
            raise StopValidation("Check the year.")
        if self.moment and self.moment.astimezone(self.zone).replace(tzinfo=None) != self.data:
            raise StopValidation("The clocks skip this time when summer time starts. Choose another.")

    @property
    def moment(self) -> datetime | None:
        """If a clock change repeats the time, this is the later moment."""
        typed = self.data if self.raw_data else None
        return typed and typed.replace(tzinfo=self.zone, fold=1).astimezone(UTC)
