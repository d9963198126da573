"""Whether the function's choices depend on chance at all."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.chance.trials import Case, cases_of
from grader.errors import ExerciseError
from grader.execution.budget import CALL_STEPS
from grader.execution.calls import Outcome
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws
from grader.judging.judge import Judge
from grader.judging.session import Session
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.report.evidence import Note
from grader.sandbox.guest.protocol import Options, Steering
from grader.spec.callbacks import callback
from grader.values.display import show

_IDENTITY = re.compile(r"\bis\s+(not\s+)?-?\d")  # `bit is 1` reads a draw, and no object can notice that
_STEPS = 5 * CALL_STEPS  # a call that is stopped might still have drawn, so it passes
_SUMMARY = "Its choices do not depend on chance."


@dataclass(eq=False, kw_only=True)
class Randomized(RunnableCheck):
    """On at least one of `cases(rng)`, the call makes a random choice and uses it.

    Give large inputs that no quick exact test decides, such as primes or true products.
    """

    cases: Callable[[Draws], Iterable[Arguments | Case]]

    kind: ClassVar[Kind] = "error_rate"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.cases = callback("cases", self.cases, "rng")
        if not self.points:
            raise ExerciseError(f"Give {self.name!r} points, or code with fixed choices would lose none.")

    @property
    def detail(self) -> str:
        return "On large inputs, a call must make random choices of its own and use them."

    def run(self, judge: Judge) -> Verdict:
        seeds, rng, runs = judge.seeds.calls(), judge.seeds.inputs(), list[Outcome]()
        with judge.session(next(seeds), ["steer"], remembers=True) as session:
            for case in cases_of(self.name, self.cases(rng)):
                call = judge.function.call(case.arguments(rng) if callable(case.arguments) else case.arguments)
                for seed in islice(seeds, 2):  # a generator may be seeded in the first call only
                    runs.append(session.attempt(call, Options(seed, steering=Steering([], None, unknown=True)), _STEPS))
                    if _may_be_random(judge, session, runs):
                        return Verdict("passed", "It makes random choices.")
        return _failure(judge, runs[-1], session.drew_on_import)


def _may_be_random(judge: Judge, session: Session, runs: list[Outcome]) -> bool:
    """Whether the last run, whose draws had no value, leaves any doubt that its choices are fixed."""
    run, steered = runs[-1], runs[-1].reply.steered
    if not steered or judge.answers.missing(run) or (steered.choices and _IDENTITY.search(judge.program.source)):
        return True
    if len({other.reply.steered.library for other in runs if other.call is run.call and other.reply.steered}) > 1:
        return True
    if session.drew_on_import and session.changed():  # a generator of its own, seeded at the top level
        return True
    if not steered.choices:
        return False
    plain = session.attempt(run.call, Options(run.seed), _STEPS)  # the draw may be part of the answer
    return show(plain.value, 2000) != show(run.value, 2000)


def _failure(judge: Judge, run: Outcome, drew_on_import: bool) -> Verdict:
    assert run.reply.steered
    lines = [judge.program.line(run.reply.seeded_at)] if run.reply.seeded_at else []
    if lines:
        what = f"sets its own seed on line {lines[0].number}, so it makes the same choices every time"
    elif run.reply.steered.library:
        what = "sets its own seed, so it makes the same choices every time"
    elif run.reply.steered.choices:
        what = "draws at random, but never uses what it drew"
    elif drew_on_import:
        what = "makes no random choice of its own: what the top level drew is the same for every call"
    else:
        what = "makes no random choice"
    message = f"{run.call.written()} {what}. An input that fools fixed choices once fools them every time."
    return Verdict("failed", _SUMMARY, message, [Note(text="The seed is set here.", lines=lines)] if lines else [])
