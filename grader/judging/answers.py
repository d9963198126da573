"""Whether the outcome of one call is right, and what is wrong with it if not."""

from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from grader.execution import causes
from grader.execution.calls import Call, Outcome
from grader.execution.program import Program
from grader.judging.seeds import Seeds
from grader.sandbox.guest.collisions import collides
from grader.sandbox.guest.wire import Foreign
from grader.spec.function import Function
from grader.values.comparing import same
from grader.values.display import show
from grader.values.reading import Misfit

WRONG_ANSWER = "It returned a wrong answer."
_WRONG_KIND = "It returned the wrong kind of value."


@dataclass(frozen=True)
class Fault:
    """A call that went wrong. `what` completes a sentence that starts with the call."""

    outcome: Outcome
    summary: str
    what: str
    got: str
    expected: str = ""


class WentWrong(Exception):
    """A call went wrong while a check was measuring something else."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass
class Answers:
    function: Function
    program: Program
    seeds: Seeds
    _expected: WeakKeyDictionary[Call, Any] = field(default_factory=WeakKeyDictionary)

    def read(self, outcome: Outcome) -> Any:
        """What the call returned, as the type that was asked for, or else a Fault."""
        if outcome.stopped:
            what = causes.STOPS[outcome.stopped]
            return Fault(outcome, f"It {what}.", f"{what}.", "no answer")
        if raised := outcome.raised:
            got = f"{raised.type}: {raised.text}".removesuffix(": ")
            return Fault(outcome, "It raised an exception.", causes.exception(self.program, raised), got)
        if collides(outcome.value) and not self._may_collide(outcome):
            return Fault(outcome, WRONG_ANSWER, f"{causes.STOPS['collisions']}.", show(outcome.value))
        try:
            return self.function.read(outcome.value)
        except Misfit as misfit:
            return Fault(outcome, _WRONG_KIND, _misfit(outcome, misfit), show(outcome.value))
        except RecursionError:
            return Fault(outcome, _WRONG_KIND, "returned deeply nested data.", "…")

    def missing(self, outcome: Outcome) -> Fault | None:
        """None if the call returned a value of the right type, right or wrong."""
        answer = self.read(outcome)
        return answer if isinstance(answer, Fault) else None

    def fault(self, outcome: Outcome) -> Fault | None:
        """None if the call returned a right answer."""
        answer = self.read(outcome)
        if isinstance(answer, Fault):
            return answer
        complaint = self.function.complaint(answer, lambda: outcome.arguments, lambda: self._right_answer(outcome))
        if not complaint:
            return None
        did = "returned None and left its argument as" if outcome.reply.in_place else "returned"
        if complaint.expected:
            but = f", but the answer is {complaint.briefly}."
            if complaint.briefly != complaint.expected:  # it was cut
                but += _difference(answer, self._right_answer(outcome), self.function.compare is same)
        else:
            but = f": {complaint.reason.rstrip('.')}." if complaint.reason else ", which is wrong."
        if outcome.output and (outcome.value is None or outcome.reply.in_place):
            but += " Printing an answer does not return it."
        what = f"{did} {show(outcome.value, 80)}{but}"
        return Fault(outcome, WRONG_ANSWER, what, show(outcome.value, 1000), complaint.expected)

    def _may_collide(self, outcome: Outcome) -> bool:
        """Whether the exercise itself deals in values with the same hash."""
        return collides(outcome.arguments) or (not self.function.verify and collides(self._right_answer(outcome)))

    def _right_answer(self, outcome: Outcome) -> Any:
        call = outcome.call
        if call not in self._expected or any(box.random for box in outcome.boxes):
            self._expected[call] = self.function.expected(call.plain(self.seeds.boxes(call, outcome.seed)))
        return self._expected[call]


def _difference(got: Any, expected: Any, by_position: bool) -> str:
    """A sentence on how two long sequences differ, where that is simple to say."""
    if not (isinstance(got, list | tuple | str) and isinstance(expected, list | tuple | str)):
        return ""
    for index, (mine, right) in enumerate(zip(got, expected, strict=False)):
        if by_position and not same(mine, right):
            return f" They first differ at index {index:,}: {show(mine, 40)} should be {show(right, 40)}."
    return f" Its length is {len(got):,}, and should be {len(expected):,}." if len(got) != len(expected) else ""


def _misfit(outcome: Outcome, misfit: Misfit) -> str:
    if outcome.value is None:
        if outcome.output:
            return "printed something but returned None. Return the answer instead of printing it."
        return f"returned None, where {misfit.wanted} was expected. Does every path end in `return`?"
    part = (
        f"an object of type {show(misfit.part.type_name)}"
        if isinstance(misfit.part, Foreign)
        else show(misfit.part, 80)
    )
    if misfit.part is outcome.value:
        return f"returned {part}, where {misfit.wanted} was expected."
    return f"returned {show(outcome.value, 80)}, which has {part} where {misfit.wanted} was expected."
