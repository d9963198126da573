"""Rules about how the function works. They watch it run, so an alias hides nothing and a demo breaks nothing."""

import builtins
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.correctness import Correct
from grader.checks.cost.growth import Growth
from grader.errors import ExerciseError
from grader.execution.budget import CALL_STEPS
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Draws
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.report.evidence import Note
from grader.sandbox.guest.protocol import Options, Watch
from grader.spec.callbacks import callback
from grader.text.words import printable


@dataclass(eq=False, kw_only=True)
class Forbid(RunnableCheck):
    """The function calls none of `calls`: built-ins ("sorted"), methods ("list.sort"), functions of the
    standard library ("bisect.insort") or whole modules ("heapq").

    A call with fewer than `arguments` arguments is allowed, and so is one on at most `longer_than` items.
    It watches the function on the inputs of its other checks.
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
        seeds, slow = judge.seeds.calls(), 0
        with judge.session(next(seeds), [Watch(list(self.calls), self.arguments, self.longer_than)]) as session:
            for arguments in _sample_inputs(judge):
                outcome = session.attempt(judge.function.call(arguments), Options(next(seeds)), CALL_STEPS // 2)
                if breach := outcome.reply.breach:
                    line = judge.program.line(breach.line)
                    text = f"Line {line.number} calls `{printable(breach.name[:80])}`."
                    summary = "It calls something that this exercise forbids."
                    return Verdict("failed", summary, f"{text} {self.detail}", [Note(text=text, lines=[line])])
                if (slow := slow + (outcome.stopped is not None or outcome.steps > CALL_STEPS // 10)) == 3:
                    break
        return Verdict("passed", "It called nothing that is forbidden.")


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
    """

    case: Callable[[Draws], Arguments]
    holds: Callable[[dict[str, Any]], bool]
    otherwise: str

    kind: ClassVar[Kind] = "rules"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.case, self.holds = callback("case", self.case, "rng"), callback("holds", self.holds, "observed")

    @property
    def detail(self) -> str:
        return "Judged by what the function does, not by how it is written."

    def run(self, judge: Judge) -> Verdict:
        outcome = judge.kept("rule").run(
            judge.function.call(self.case(judge.seeds.inputs())), next(judge.seeds.calls())
        )
        if judge.answers.fault(outcome):
            return Verdict("skipped", "This is checked once the function returns right answers.")
        return Verdict("passed", "It does.") if self.holds(outcome.observed) else Verdict("failed", self.otherwise)
