from wtforms import TextAreaField
from wtforms.validators import DataRequired, Length, NumberRange, Optional

from webapp import forms


class AppealForm(forms.Form):
    reason = TextAreaField(
        "What should staff look at?",
        [DataRequired(), Length(max=5000)],
        filters=[forms.tidy],
        description="Name the check, and say why you think that its verdict is wrong.",
        render_kw={"rows": 4},
    )


class AnswerForm(forms.Form):
    answer = TextAreaField("Answer", [DataRequired(), Length(max=5000)], filters=[forms.tidy], render_kw={"rows": 3})
    points = forms.NumberField(
        "New points",
        [Optional(), NumberRange(0, 10_000)],
        description="Empty keeps the score. A number replaces it, with no late penalty, whatever is submitted later.",
    )
