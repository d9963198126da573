"""The rule that a function leaves its work to the black box that the exercise is about."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from grader.checks.base import RunnableCheck
from grader.errors import ExerciseError
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.spec.callbacks import callback
from grader.text.words import counted

_TRIES = 8


@dataclass(eq=False, kw_only=True)
class Relies(RunnableCheck):
    """`misleading(rng)` gives a hard input whose black box lies. Code that is right on every such input does not
    take its answer from the box, however often it calls it.
    """

    misleading: Callable[[Draws], Arguments]

    kind: ClassVar[Kind] = "rules"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.misleading = callback("misleading", self.misleading, "rng")

    @property
    def detail(self) -> str:
        return "On hard inputs, the answer must depend on what the black box says."

    def run(self, judge: Judge) -> Verdict:
        rng, calls = judge.seeds.inputs(), 0
        for seed in islice(judge.seeds.calls(), _TRIES):
            call = judge.function.call(self.misleading(rng))
            if not call.packed.boxes:
                raise ExerciseError(f"`misleading` of {self.name!r} must give a black box among the arguments.")
            outcome = judge.kept("rule").run(call, seed)
            if judge.answers.fault(outcome):
                return Verdict("passed", "It did not find the answer without the black box.")
            calls += outcome.cost("calls")
        summary = "It finds the answer without the black box."
        seen = "although the black box lied" if calls else "and never called the black box"
        return Verdict("failed", summary, f"{summary} It was right on {counted(_TRIES, 'hard input')}, {seen}.")
