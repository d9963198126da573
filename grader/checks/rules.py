"""Rules about how the function works. They watch it run, so an alias hides nothing and a demo breaks nothing."""

import builtins
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.correctness import Correct
from grader.checks.cost.growth import Growth
from grader.errors import ExerciseError
from grader.execution.budget import CALL_STEPS
from grader.execution.program import Program
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws
from grader.judging.answers import WRONG_ANSWER, Fault
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.report.evidence import Note
from grader.sandbox.guest.protocol import Breach, Options, Restrict, Rule
from grader.spec.callbacks import callback
from grader.spec.check import Check
from grader.spec.exercise import Exercise
from grader.text.words import printable


@dataclass(eq=False, kw_only=True)
class Forbid(RunnableCheck):
    """The function calls none of `calls`: built-ins ("sorted"), methods ("list.sort"), functions and
    classes of a library ("bisect.insort", "collections.Counter") or whole modules ("heapq").

    A call with fewer than `arguments` arguments is allowed, and so is one on at most `longer_than` items.
    The rule holds in every call that any check of the function makes.
    """

    calls: Sequence[str]
    arguments: int = 0
    longer_than: int | None = None

    kind: ClassVar[Kind] = "rules"

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.calls:
            head, _, tail = name.partition(".")
            built_in = hasattr(builtins, head) and (not tail or hasattr(getattr(builtins, head), tail))
            if not built_in and head not in (*sys.stdlib_module_names, "numpy"):
                raise ExerciseError(f"{name!r} is no built-in, method or module. `calls` is a list of such names.")

    @property
    def detail(self) -> str:
        size = "" if self.longer_than is None else f" on more than {self.longer_than} items"
        arguments = f" with {self.arguments} arguments" if self.arguments else ""
        return f"Not allowed{size}{arguments}: {', '.join(self.calls)}."

    def run(self, judge: Judge) -> Verdict:
        """A first look, on a few inputs. The calls of every later check are watched too: see `broken_rules`."""
        seeds, slow = judge.seeds.calls(), 0
        with judge.session(next(seeds)) as session:
            for arguments in _sample_inputs(judge):
                outcome = session.attempt(judge.function.call(arguments), Options(next(seeds)), CALL_STEPS // 2)
                slow += outcome.stopped is not None or outcome.steps > CALL_STEPS // 10
                if outcome.reply.breaches or slow == 3:
                    break
        return Verdict("passed", "It called nothing that is forbidden.")

    def failure(self, program: Program, function: str, breach: Breach) -> Verdict:
        name, number = printable(breach.name[:80]), breach.line or program.line_that_binds(function)
        line = program.line(number)
        if breach.through:
            text = f"Line {line.number} calls `{printable(breach.through[:80])}`, which uses `{name}`."
        else:
            text = f"Line {line.number} {'calls' if breach.line else 'hands the work to'} `{name}`."
        summary = "It calls something that this exercise forbids."
        return Verdict("failed", summary, f"{text} {self.detail}", [Note(text=text, lines=[line])])


def restrictions_of(exercise: Exercise) -> Restrict:
    """What a student's code may not use. A rule's number is its place among the exercise's checks."""
    rules = [
        Rule(number, function.name, list(check.calls), check.arguments, check.longer_than)
        for number, (function, check) in enumerate(exercise.checks)
        if isinstance(check, Forbid)
    ]
    code = " ".join([exercise.starter, *re.findall(r"```.*?```|`.*?`|\.\w+", exercise.statement, re.DOTALL)])
    return Restrict(rules, public=sorted(set(re.findall(r"\w+", code))))


def broken_rules(exercise: Exercise, program: Program, checks: Sequence[Check]) -> dict[Check, Verdict]:
    """Those of the checks that are rules, and that some call of the program has broken so far."""
    return {
        check: check.failure(program, function.name, program.breaches[number])
        for number, (function, check) in enumerate(exercise.checks)
        if number in program.breaches and check in checks and isinstance(check, Forbid)
    }


def _sample_inputs(judge: Judge) -> Iterator[Arguments]:
    for check in judge.function.checks:
        if isinstance(check, Correct):
            yield from check.examples[:10]
            for eighth in range(1, 9) if check.inputs else ():
                assert check.inputs
                yield check.inputs(judge.seeds.inputs(eighth), max(1, check.up_to * eighth // 8))
    for check in judge.function.checks:
        if isinstance(check, Growth):
            yield next(iter(check.families.values()))(judge.seeds.inputs(), check.sizes[-2])


@dataclass(eq=False, kw_only=True)
class Behaves(RunnableCheck):
    """On the input `case(rng)`, `holds(observed)` is true of what guest code observed during the call,
    such as the "pairs" of logged `Items`. `otherwise` tells the student what was seen instead.

    `case` may be a list of such functions, the smallest first. Each on which the answer is right is judged.
    """

    case: Callable[[Draws], Arguments] | Sequence[Callable[[Draws], Arguments]]
    holds: Callable[[dict[str, Any]], bool]
    otherwise: str

    kind: ClassVar[Kind] = "rules"

    def __post_init__(self) -> None:
        super().__post_init__()
        cases = self.case if isinstance(self.case, list | tuple) else [self.case]
        self._cases = [callback("case", case, "rng") for case in cases]
        self.holds = callback("holds", self.holds, "observed")

    @property
    def detail(self) -> str:
        return "Judged by what the function does, not by how it is written."

    def run(self, judge: Judge) -> Verdict:
        rng, judged = judge.seeds.inputs(), False
        for case, seed in zip(self._cases, judge.seeds.calls(), strict=False):
            session, call = judge.kept("rule"), judge.function.call(case(rng))
            outcome = session.attempt(call, Options(seed), CALL_STEPS) if judged else session.run(call, seed)
            if fault := judge.answers.fault(outcome):
                _leave_to_others(judge, fault, judged=judged)
                continue
            if not self.holds(outcome.observed):
                return Verdict("failed", self.otherwise)
            judged = True
        if not judged:
            return Verdict("skipped", "This is checked once the function returns right answers.")
        return Verdict("passed", "It does.")


def _leave_to_others(judge: Judge, fault: Fault, *, judged: bool) -> None:
    """A run that went wrong shows nothing about a rule, but it must not be a way to avoid the rule."""
    if not fault.outcome.exhausted:
        if not (judge.may_err and fault.summary == WRONG_ANSWER):
            judge.findings.wrong = judge.findings.wrong or fault
    elif not judged and judge.speed_is_graded:
        judge.findings.too_slow.append((fault, None))
    elif not judged:
        judge.findings.wrong = judge.findings.wrong or fault
