"""Searches for one input on which the function goes wrong, and makes it minimal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from itertools import chain, islice, takewhile
from typing import ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.endless import endless, endless_near
from grader.checks.meters import require_countable
from grader.errors import ExerciseError
from grader.execution.calls import Call, Outcome
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Generator
from grader.inputs.searching import Input, listed, uniform, unusual
from grader.inputs.shrinking import is_tiny, shrink
from grader.judging.answers import Fault
from grader.judging.explaining import counterexample, example_of
from grader.judging.judge import Judge
from grader.judging.session import Session
from grader.judging.unusual import fair_fault
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.spec.callbacks import callback
from grader.text.words import counted
from grader.values.display import show

_SEEDS_WHEN_SHRINKING = 8
_SEEDS_IF_IT_MAY_ERR = 20  # code that errs half of the time does so on all of them once in a million
_SHRINKING_STEPS = 3 * 10**9
_UNUSUAL = 18  # the most inputs that each pass draws with a bias
_SLOW_CALLS = 2  # after so many calls have run out of steps, no larger ones are tried
_SLOW = " Some others took too long, so the check on time judges those."


@dataclass
class _Search:
    """How many inputs were answered rightly, and how many ran out of steps."""

    right: int = 0
    slow: int = 0


@dataclass(eq=False)
class Correct(RunnableCheck):
    """Every answer is right: on all the smallest inputs, on random ones of growing size, and on `examples`.

    `inputs(rng, size)` draws a tuple of arguments, for sizes from 1 to `up_to`. At most `tiny` of its smallest
    inputs are listed, `count` more are drawn uniformly, and some with a bias. Code that makes random choices gets
    `seeds` runs on each of the smallest inputs and examples.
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

    def generated(self, judge: Judge) -> Iterator[Input]:
        """These come before the examples, since a failure on one of them can be shrunk."""
        if self.inputs:
            yield from listed(self.inputs, self.up_to, self.tiny, self.seeds)
            yield from uniform(self.inputs, self.up_to, self._half, judge.seeds.inputs())

    def run(self, judge: Judge) -> Verdict:
        examples = (Input(example, None, self.seeds) for example in self.examples)
        search = _Search()
        if failure := self._search(judge, search, self.generated(judge), examples, self._unusual(judge)):
            return failure
        if judge.findings.wrong and self.kind == "correctness":
            return counterexample(judge, judge.findings.wrong)
        if search.slow and not search.right:
            return counterexample(judge, judge.findings.too_slow[-1][0])
        return Verdict("passed", f"{self._success} on {counted(search.right, 'input')}.{_SLOW if search.slow else ''}")

    def confirm(self, judge: Judge, passed: Verdict) -> Verdict:
        if not self.inputs:
            return passed
        search, drawn = _Search(), uniform(self.inputs, self.up_to, self._half, judge.seeds.inputs())
        if failure := self._search(judge, search, drawn, self._unusual(judge)):
            return failure
        return replace(passed, summary=passed.summary.removesuffix(_SLOW) + _SLOW) if search.slow else passed

    _success: ClassVar[str] = "Right"

    @property
    def _half(self) -> int:
        """Of `count`: the fixed seed draws one half, and the confirmation the other."""
        return (self.count + 1) // 2

    def _unusual(self, judge: Judge) -> Iterator[Input]:
        """They may cost more than the author planned for, so they stop well before the steps run out."""
        if self.inputs:
            count, source = min(self._half, _UNUSUAL), judge.seeds.inputs("unusual")
            drawn = unusual(self.inputs, self.up_to, count, source, judge.constants)
            yield from takewhile(lambda _: judge.budget.used < judge.budget.total / 2, drawn)

    def _search(self, judge: Judge, search: _Search, *groups: Iterator[Input]) -> Verdict | None:
        """The first failure. Each group has ever larger inputs, so one that is too slow ends it."""
        seeds, lenient = judge.seeds.calls(), self.kind == "correctness" and judge.speed_is_graded
        with judge.session(judge.program.seed) as session:
            for group in groups:
                for each in group:
                    call = judge.function.call(each.arguments)
                    fault = self._first_fault(judge, session, call, islice(seeds, each.seeds), each.unusual)
                    if not fault:
                        search.right += 1
                    elif not fault.outcome.exhausted or not (lenient or each.unusual) or is_tiny(each.arguments):
                        if verdict := self._investigate(judge, session, fault, each):
                            return verdict
                    elif verdict := self._looping(judge, session, fault, each):
                        return verdict
                    elif each.unusual:  # nobody promised that these are quick
                        break
                    else:
                        judge.findings.too_slow.append((fault, judge.answers.fault))
                        search.slow += 1
                        if judge.confirming or search.slow % _SLOW_CALLS == 0:
                            break
        return None

    def _first_fault(
        self, judge: Judge, session: Session, call: Call, seeds: Iterator[int], is_unusual: bool
    ) -> Fault | None:
        for seed in seeds:
            outcome = session.run(call, seed)
            if fault := self._unusual_fault(judge, session, outcome) if is_unusual else self.fault(judge, outcome):
                return fault
            if not outcome.by_chance:
                break
        return None

    def _unusual_fault(self, judge: Judge, session: Session, outcome: Outcome) -> Fault | None:
        """A bias may lead to a hard input, on which an error is allowed. There, only one that recurs counts."""
        fault = fair_fault(judge, outcome, partial(self.fault, judge))
        if fault and outcome.by_chance and judge.may_err and not (outcome.raised or outcome.exhausted):
            for seed in islice(judge.seeds.calls("again", outcome.seed), _SEEDS_IF_IT_MAY_ERR):
                if not (fault := self.fault(judge, session.run(outcome.call, seed))):
                    break
        return fault

    def _looping(self, judge: Judge, session: Session, fault: Fault, slow: Input) -> Verdict | None:
        """One call that was found to be merely slow is enough to know that of the code."""
        if not (self.inputs and slow.drawn and fault.outcome.stopped) or judge.findings.too_slow:
            return None
        found = endless_near(judge, self.inputs, slow.drawn, fault.outcome.seed, session.most_steps)
        found = found and fair_fault(judge, found.outcome, judge.answers.missing)
        return endless(judge, found) if found else None

    def _fresh_fault(self, judge: Judge, load_seed: int, calls: Sequence[tuple[Call, int]]) -> Fault | None:
        """The fault of the last of these calls, when they are all that an interpreter has seen."""
        with judge.session(load_seed) as fresh:
            outcomes = [fresh.run(call, seed) for call, seed in calls]
        return self.fault(judge, outcomes[-1])

    def _investigate(self, judge: Judge, session: Session, fault: Fault, failing: Input) -> Verdict | None:
        """A fault counts only if it recurs in a fresh interpreter, alone or after earlier calls."""
        *earlier, last = session.history or [(fault.outcome.call, fault.outcome.seed)]
        if earlier and not self._fresh_fault(judge, session.seed, [last]):
            return None if fault.outcome.exhausted else self._keeps_state(judge, session, earlier, last)
        if not (failing.drawn and self.inputs) or fault.outcome.exhausted:
            return counterexample(judge, fault)
        found = [fault]

        def fails(arguments: Arguments) -> bool:
            seeds = iter([last[1], *islice(judge.seeds.calls("shrinking"), _SEEDS_WHEN_SHRINKING)])
            smaller = self._first_fault(judge, session, judge.function.call(arguments), seeds, failing.unusual)
            if smaller and not smaller.outcome.exhausted:
                smaller = self._fresh_fault(judge, session.seed, [(smaller.outcome.call, smaller.outcome.seed)])
                found.extend([smaller] if smaller and not smaller.outcome.exhausted else [])
            return found[-1] is smaller

        judge.budget.leave_at_most(_SHRINKING_STEPS)
        shrink(self.inputs, failing.drawn, lambda arguments: not judge.budget.exhausted and fails(arguments))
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
        require_countable(judge, self.meter, chain(self.examples, (found.arguments for found in self.generated(judge))))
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
