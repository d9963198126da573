from collections.abc import Sequence
from typing import Any

import wtforms
from flask import request
from wtforms import BooleanField, IntegerField, RadioField, SelectChoice, SelectField, SelectMultipleField, StringField
from wtforms.validators import InputRequired, Length, NumberRange, Optional

from webapp import forms
from webapp.models import Assignment, Course, Member, Version

DEFAULT_POINTS = 100


class Weight(wtforms.Form):
    chosen = BooleanField()
    points = forms.NumberField("Points", [Optional(), NumberRange(0, 10_000)])


class AssignmentForm(forms.Form):
    title = forms.line("Title")
    opens_at = forms.MomentField("Opens", [InputRequired()], description="Students cannot see it before this time.")
    due_at = forms.MomentField("Due", [InputRequired()])
    closes_at = forms.MomentField("Closes", [Optional()], description="Leave it empty to accept no late work.")
    late_penalty = forms.NumberField(
        "Late penalty",
        [InputRequired(), NumberRange(0, 100)],
        default=10,
        description="Percent of the score, for each day or part of a day. It applies only if Closes is later than Due.",
    )
    attempt_limit = IntegerField(
        "Attempts", [Optional(), NumberRange(1, 1000)], description="For each exercise. Empty means any number."
    )
    counting = SelectField(
        "What counts",
        choices=[SelectChoice("best", "The best attempt"), SelectChoice("latest", "The latest attempt")],
        default="best",
    )
    feedback = SelectField(
        "Feedback until it closes",
        choices=[SelectChoice("full", "Verdicts, inputs and plots"), SelectChoice("verdicts", "Verdicts only")],
        default="full",
    )

    def __init__(
        self, course: Course, offered: Sequence[Version], assignment: Assignment | None, **defaults: Any
    ) -> None:
        super().__init__(assignment, **defaults)
        for field in (self.opens_at, self.due_at, self.closes_at):
            field.zone = course.zone
        if assignment and assignment.closes_at == assignment.due_at and request.method == "GET":
            self.closes_at.data = None
        points = {task.slug: task.points for task in assignment.tasks} if assignment else {}
        self.exercises = {
            version: Weight(
                request.form or None,
                prefix=f"exercise-{version.slug}-",
                chosen=version.slug in points,
                points=points.get(version.slug, DEFAULT_POINTS),
            )
            for version in offered
        }

    def validate(self, extra_validators: Any = None) -> bool:
        if not super().validate():
            return False
        policy = self.policy
        if not policy["opens_at"] <= policy["due_at"] <= policy["closes_at"]:
            self.reject("It must open before it is due, and be due before it closes.")
        if not self.weights:
            self.reject("Choose at least one exercise.")
        for version, weight in self.exercises.items():
            if weight.chosen.data and (not weight.validate() or weight.points.data is None):
                self.reject(f"Give {version.title} from 0 to 10,000 points.")
        return not self.form_errors

    @property
    def policy(self) -> dict[str, Any]:
        opens_at, due_at, closes_at = self.opens_at.moment, self.due_at.moment, self.closes_at.moment
        limit = self.attempt_limit.data if any(self.attempt_limit.raw_data or ()) else None
        return self.data | {
            "opens_at": opens_at,
            "due_at": due_at,
            "closes_at": closes_at or due_at,
            "attempt_limit": limit,
        }

    @property
    def weights(self) -> dict[Version, float]:
        return {
            version: round(each.points.data or 0, 2) for version, each in self.exercises.items() if each.chosen.data
        }


class ExtensionForm(forms.Form):
    who = RadioField(
        "For",
        choices=[SelectChoice("some", "The students chosen here"), SelectChoice("all", "The whole course")],
        default="some",
    )
    members = SelectMultipleField("Students", coerce=int)
    due_at = forms.MomentField("New deadline", [Optional()], description="The closing time moves with it.")
    extra_attempts = IntegerField("Extra attempts", [Optional(), NumberRange(0, 1000)])
    excused = BooleanField("Excused: leave it out of their total")
    reason = StringField(
        "Reason", [Length(max=500)], filters=[forms.tidy], description="For the audit log. Students do not see it."
    )

    def __init__(self, course: Course, students: Sequence[Member]) -> None:
        super().__init__(members=request.args.getlist("member", int))
        self.due_at.zone = course.zone
        self.members.choices = [SelectChoice(str(each.id), each.name) for each in students]

    def validate_who(self, field: RadioField) -> None:
        if field.data == "some" and not self.members.data:
            raise wtforms.ValidationError("Choose at least one student.")
