"""Measures probabilities on one input: by a sequential test, and exactly where every choice can be followed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any

from grader.errors import ExerciseError
from grader.execution.budget import CALL_STEPS, Budget
from grader.execution.calls import Call, Outcome
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws
from grader.judging.answers import WentWrong
from grader.judging.judge import Judge
from grader.judging.session import Session
from grader.sandbox.guest.protocol import Fork, Options
from grader.statistics.sequential import Plan
from grader.statistics.tree import walk
from grader.values.display import show

_WALK_STEPS = 5 * 10**9
_AUDITS = 4


@dataclass(frozen=True)
class Case:
    """One input of a statistical check, with a sentence on why it is hard.

    `arguments` may be a function of `rng`, which then draws an input for each trial. The first that it
    draws sets the bound.
    """

    arguments: Arguments | Callable[[Draws], Arguments]
    about: str = ""


def cases_of(check: str, given: Iterable[Arguments | Case]) -> list[Case]:
    if cases := [case if isinstance(case, Case) else Case(case) for case in given]:
        return cases
    raise ExerciseError(f"The `cases` of {check!r} gave no input.")


@dataclass
class Tally:
    """One sequential test under way. `share` maps a run to a number from 0 to 1, whose mean is tested."""

    plan: Plan
    share: Callable[[Outcome], Any]
    trials: int = 0
    events: int = 0
    total: float = 0
    passed: bool | None = None
    witness: Outcome | None = None  # the first run that was as bad as can be

    def add(self, outcome: Outcome, coin: Draws) -> None:
        """A share strictly between 0 and 1 counts as an event with that probability, which keeps its mean."""
        share = min(1, max(0, self.share(outcome)))
        self.witness = self.witness or (outcome if share == 1 else None)
        self.trials += 1
        self.total += share
        self.events += share == 1 or (share > 0 and coin.random() < share)
        self.passed = self.plan.verdict(self.trials, self.events)


@dataclass
class Trials:
    """All runs on one case. `accept` raises WentWrong for a run that gave no answer that can be counted."""

    judge: Judge
    case: Case
    number: int
    accept: Callable[[Outcome], None]
    ahead: bool  # whether boxes may answer ahead, since nobody counts their calls
    runs: list[Outcome] = field(default_factory=list)  # the first few, and the last
    stateful: bool = False
    patient: bool = True  # whether a run that is out of steps may get more

    def calls(self) -> Iterator[Call]:
        arguments, rng = self.case.arguments, self.judge.seeds.inputs("trials", self.number)
        fixed = None if callable(arguments) else self.judge.function.call(arguments)
        while True:
            yield fixed or self.judge.function.call(arguments(rng))  # type: ignore[operator]

    def sample(self, begin: Callable[[], list[Tally]]) -> list[Tally]:
        """Trials share an interpreter only if they leave nothing in it, and another one does just the same."""
        judge = self.judge
        session, auditor = judge.kept("trials"), judge.kept("audit")

        def shared(call: Call, seed: int) -> Outcome | None:
            return None if len(self.runs) == 1 and session.stateful() else self._run(session, call, seed)

        def alone(call: Call, seed: int) -> Outcome:
            with judge.session(seed) as fresh:
                return self._run(fresh, call, seed)

        try:
            if (tallies := self._until_decided(begin(), shared)) and not session.stateful():
                last = self.runs[-1]
                if _signature(self._run(auditor, last.call, last.seed)) == _signature(last):
                    return tallies
        except WentWrong as wrong:
            failed = wrong.fault.outcome
            if not session.history[1:] or _signature(alone(failed.call, failed.seed)) == _signature(failed):
                raise
        self.stateful = True
        judge.close()
        return self._until_decided(begin(), alone)

    def _run(self, session: Session, call: Call, seed: int) -> Outcome:
        return session.run(call, seed, ahead=self.ahead, output=0, patient=self.patient)

    def _until_decided(self, tallies: list[Tally], run: Callable[[Call, int], Outcome | None]) -> list[Tally]:
        coin, self.runs = self.judge.seeds.inputs("rounding", self.number), []
        for call, seed in zip(self.calls(), self.judge.seeds.calls(self.number), strict=False):
            if not (outcome := run(call, seed)):
                return []
            self.accept(outcome)
            self.runs[16:] = [outcome]
            for tally in tallies:
                if tally.passed is None:
                    tally.add(outcome, coin)
            if any(tally.passed is False for tally in tallies) or all(tally.passed for tally in tallies):
                break
        return tallies

    def enumerate(self, limit: int) -> list[tuple[Fraction, Outcome]] | None:
        """Every run that the function can make, with its probability; None unless that is certain."""
        judge, call = self.judge, self.runs[0].call
        if not judge.program.runtime.repeatable:  # a native library may draw where we cannot see
            return None
        if self.stateful or callable(self.case.arguments) or any(box.random for box in self.runs[0].boxes):
            return None
        session, auditor = (judge.kept(purpose, ["walk"]) for purpose in ("walk", "walk's audit"))
        session.budget = auditor.budget = Budget(_WALK_STEPS)

        def follow(session: Session, path: list[int]) -> tuple[Outcome, list[Fork]] | None:
            outcome = session.attempt(call, Options(0, script=path), session.budget.allow(CALL_STEPS))
            reply = outcome.reply
            if reply.draws or reply.seeded_at or reply.forks is None or judge.answers.missing(outcome):
                return None
            return outcome, reply.forks

        leaves = walk(partial(follow, session), limit)
        if not leaves or session.stateful():
            return None
        for path, _, outcome in judge.seeds.inputs("audit").sample(leaves, min(_AUDITS, len(leaves))):
            if not (again := follow(auditor, path)) or _signature(again[0]) != _signature(outcome):
                return None
        possible = {show(outcome.value, 2000): outcome for _, _, outcome in leaves}
        if any(show(run.value, 2000) not in possible for run in self.runs):
            return None
        try:
            for outcome in possible.values():
                self.accept(outcome)
        except WentWrong:  # a scripted run has no seed to show, so leave it to the checks that have
            return None
        return [(probability, outcome) for _, probability, outcome in leaves]


def _signature(outcome: Outcome) -> object:
    return (show(outcome.value, 2000), outcome.raised, outcome.stopped, outcome.reply.draws, outcome.reply.forks)
