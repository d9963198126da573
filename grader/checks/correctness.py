"""Searches for one input on which the function goes wrong, and makes it minimal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain, islice
from typing import ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.meters import require_countable
from grader.errors import ExerciseError
from grader.execution.calls import Call, Outcome
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Drawn, Generator, draw, smallest
from grader.inputs.shrinking import is_tiny, shrink, simplicity
from grader.judging.answers import Fault
from grader.judging.explaining import counterexample, example_of
from grader.judging.judge import Judge
from grader.judging.session import Session
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.spec.callbacks import callback
from grader.text.words import counted
from grader.values.display import show

_SEEDS_WHEN_SHRINKING = 8
_SHRINKING_STEPS = 3 * 10**9
_SLOW_CALLS = 2  # after so many calls have run out of steps, no larger ones are tried

_Input = tuple[Arguments, Drawn | None, int]  # with the draws that made it, and the seeds that it is worth


@dataclass(eq=False)
class Correct(RunnableCheck):
    """Every answer is right: on all the smallest inputs, on random ones of growing size, and on `examples`.

    `inputs(rng, size)` draws a tuple of arguments, for sizes from 1 to `up_to`. At most `tiny` of its smallest
    inputs are listed, and `count` more are drawn. Code that makes random choices gets `seeds` runs on each of
    the smallest inputs and examples.
    """

    _: KW_ONLY
    inputs: Generator | None = None
    examples: Sequence[Arguments] = ()
    up_to: int = 20
    tiny: int = 80
    count: int = 50
    seeds: int = 3

    kind: ClassVar[Kind] = "correctness"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.inputs = callback("inputs", self.inputs, "rng, size")
        if not self.inputs and not self.examples:
            raise ExerciseError(f"{self.name!r} needs `inputs`, `examples` or both.")
        for example in self.examples:
            if not isinstance(example, tuple):
                raise ExerciseError(f"Each example is a tuple of arguments: write ({show(example, 40)},).")

    @property
    def detail(self) -> str:
        return (
            "Checked on edge cases, on the smallest inputs and on random ones."
            if self.inputs
            else "Checked on examples."
        )

    def fault(self, judge: Judge, outcome: Outcome) -> Fault | None:
        return judge.answers.fault(outcome)

    def generated(self, judge: Judge) -> Iterator[_Input]:
        """These come before the examples, since a failure on one of them can be shrunk."""
        if not self.inputs:
            return
        listed = {show(drawn.arguments, 2000): drawn for drawn in smallest(self.inputs, self.up_to, self.tiny)}
        for drawn in sorted(listed.values(), key=lambda drawn: simplicity(drawn.arguments)):
            yield drawn.arguments, drawn, self.seeds
        source = judge.seeds.inputs()
        for share in ((number + 1) / self.count for number in range(self.count)):
            size = round((self.up_to**share + self.up_to * share) / 2)
            if random := draw(self.inputs, max(1, size), source=source):
                yield random.arguments, random, 1

    def run(self, judge: Judge) -> Verdict:
        seeds, right, slow = judge.seeds.calls(), 0, 0
        lenient = self.kind == "correctness" and judge.speed_is_graded
        with judge.session(judge.program.seed) as session:
            for inputs in (self.generated(judge), ((example, None, self.seeds) for example in self.examples)):
                for arguments, drawn, repeats in inputs:
                    fault = self._first_fault(judge, session, judge.function.call(arguments), islice(seeds, repeats))
                    if fault and fault.outcome.exhausted and lenient and not is_tiny(arguments):
                        judge.findings.too_slow.append((fault, judge.answers.fault))
                        if (slow := slow + 1) % _SLOW_CALLS == 0:
                            break
                    elif fault and (verdict := self._investigate(judge, session, fault, drawn)):
                        return verdict
                    else:
                        right += 1
        if slow and not right:
            return counterexample(judge, judge.findings.too_slow[-1][0])
        rest = " Larger ones took too long, so the check on time judges those." if slow else ""
        return Verdict("passed", f"{self._success} on {counted(right, 'input')}.{rest}")

    _success: ClassVar[str] = "Right"

    def _first_fault(self, judge: Judge, session: Session, call: Call, seeds: Iterator[int]) -> Fault | None:
        for seed in seeds:
            outcome = session.run(call, seed)
            if fault := self.fault(judge, outcome):
                return fault
            if not outcome.reply.draws and not any(box.random for box in outcome.boxes):
                break
        return None

    def _fresh_fault(self, judge: Judge, load_seed: int, calls: Sequence[tuple[Call, int]]) -> Fault | None:
        """The fault of the last of these calls, when they are all that an interpreter has seen."""
        with judge.session(load_seed) as fresh:
            outcomes = [fresh.run(call, seed) for call, seed in calls]
        return self.fault(judge, outcomes[-1])

    def _investigate(self, judge: Judge, session: Session, fault: Fault, drawn: Drawn | None) -> Verdict | None:
        """A fault counts only if it recurs in a fresh interpreter, alone or after earlier calls."""
        *earlier, last = session.history or [(fault.outcome.call, fault.outcome.seed)]
        if earlier and not self._fresh_fault(judge, session.seed, [last]):
            return None if fault.outcome.exhausted else self._keeps_state(judge, session, earlier, last)
        if not (drawn and self.inputs) or fault.outcome.exhausted:
            return counterexample(judge, fault)
        found = [fault]

        def fails(arguments: Arguments) -> bool:
            seeds = iter([last[1], *islice(judge.seeds.calls("shrinking"), _SEEDS_WHEN_SHRINKING)])
            smaller = self._first_fault(judge, session, judge.function.call(arguments), seeds)
            if smaller and not smaller.outcome.exhausted:
                smaller = self._fresh_fault(judge, session.seed, [(smaller.outcome.call, smaller.outcome.seed)])
                found.extend([smaller] if smaller else [])
            return found[-1] is smaller

        judge.budget.leave_at_most(_SHRINKING_STEPS)
        shrink(self.inputs, drawn, lambda arguments: not judge.budget.exhausted and fails(arguments))
        return counterexample(judge, found[-1])

    def _keeps_state(
        self, judge: Judge, session: Session, earlier: list[tuple[Call, int]], last: tuple[Call, int]
    ) -> Verdict | None:
        suspects = [[call] for call in (*earlier[:20], *earlier[20:][-20:])] + [earlier]
        for before in suspects:
            if (fault := self._fresh_fault(judge, session.seed, [*before, last])) and not fault.outcome.exhausted:
                break
        else:
            return None
        example = example_of(judge, fault)
        calls = [call.pasteable() for call, _ in before[-50:]]
        first = before[0][0].written() if len(before) == 1 else counted(len(before), "other call")
        summary = "It keeps state between calls."
        message = (
            f"{summary} Alone, {last[0].written()} is right, but after {first} it {fault.what} "
            "Look for a global variable, or a default argument such as `memo={}`, that keeps its value after the call."
        )
        return Verdict("failed", summary, message, [replace(example, call="\n".join([*calls, example.call]))], False)


@dataclass(eq=False, kw_only=True)
class AtMost(Correct):
    """No call costs more than `limit(*arguments)` by `meter`: "calls" of black boxes, or a count such as
    "comparisons". Inputs are searched as for `Correct`. Turn `check_answers` off if an answer may be wrong by
    chance.
    """

    limit: Callable[..., float]
    meter: str = "calls"
    check_answers: bool = True

    kind: ClassVar[Kind] = "complexity"
    _success: ClassVar[str] = "Within the limit"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.limit = callback("limit", self.limit, "*arguments")

    def run(self, judge: Judge) -> Verdict:
        require_countable(judge, self.meter, chain(self.examples, (found[0] for found in self.generated(judge))))
        return super().run(judge)

    @property
    def detail(self) -> str:
        return f"The {self.meter} are counted on every run."

    def fault(self, judge: Judge, outcome: Outcome) -> Fault | None:
        cost, limit = outcome.cost(self.meter), self.limit(*outcome.arguments)
        if cost > limit:
            made = f"{'over ' if outcome.exhausted else ''}{cost:,} {self.meter}"
            what = f"made {made}, and the limit for this input is {limit:,.10g}."
            return Fault(outcome, f"It made too many {self.meter}.", what, made, f"at most {limit:,.10g} {self.meter}")
        return judge.answers.fault(outcome) if self.check_answers else judge.answers.missing(outcome)
