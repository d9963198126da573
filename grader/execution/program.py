"""A file of Python, parsed once and tried once, that can then be loaded into any number of interpreters."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from grader.execution.budget import Budget
from grader.execution.calls import Call, Outcome
from grader.execution.interpreter import Interpreter
from grader.inputs.boxes import Box
from grader.report.evidence import Line
from grader.sandbox.guest import CELL
from grader.sandbox.guest.protocol import Breach, Load, Names, Options, Parse, Parsed, Raised, Restrict, Statement
from grader.sandbox.runtime import Reason, Runtime, Stopped
from grader.text.words import printable

SETUP_STEPS = 6 * 10**9  # for all top-level statements that the functions depend on, together
DOUBTFUL_STEPS = 2 * SETUP_STEPS  # for those that must run to show whether they are set-up
DEMO_STEPS = 3 * 10**8  # for all the others
LOADING_STEPS = 10**11  # for all the loads of one grade
_LEAST_STEPS = 10**7  # what a statement may take, however little is left of its budget
_LOAD_STEPS = 2 * (SETUP_STEPS + DOUBTFUL_STEPS)
_UNREADABLE = Parsed([], [Raised("SyntaxError", "the code is too large or nested too deeply", ((1, ""),))])


class SlowToLoad(Exception):
    """The file's top level, which runs again in each fresh interpreter, has used up the grade's budget for that."""


@dataclass(frozen=True)
class Skipped:
    """A top-level statement that failed or ran too long, and the names that it should have defined."""

    line: int
    names: list[str]
    cause: Raised | Reason


class Program:
    """`wanted` are the graded functions, and `also` other names to define. All its loads may take `loading` steps."""

    def __init__(
        self,
        runtime: Runtime,
        source: str,
        wanted: Sequence[str],
        seed: int,
        loading: float = LOADING_STEPS,
        restrictions: Restrict | None = None,
        also: Sequence[str] = (),
    ) -> None:
        self.runtime, self.source, self.seed = runtime, source, seed
        self.skipped: list[Skipped] = []
        self.output = ""
        self.names: Names = {}
        self.breaches: dict[int, Breach] = {}  # the first one of each rule, in any call so far
        self.observe: Callable[[Outcome], None] = lambda outcome: None  # is told of each call that a check makes
        self._restrictions = restrictions
        self._kept: dict[int, Statement] = {}  # the statements that each load runs, by index
        self._loading = Budget(loading)
        forbidden = [name for rule in restrictions.rules for name in rule.names] if restrictions else []
        interpreter, request = Interpreter(runtime), Parse(source, list(wanted), forbidden, list(also), [])
        try:
            parsed = interpreter.parse(request)
        except Stopped:
            parsed = _UNREADABLE
        self.syntax_errors, self.outline = parsed.errors, parsed.outline
        if parsed.statements:
            interpreter = self._try_statements(interpreter, parsed.statements)
            self._drop_preparations(request, parsed.statements)
        self.spare: Interpreter | None = interpreter  # as `load` would leave one, for whoever needs one first
        if self.skipped or not self.names or len(self._kept) < len(parsed.statements):
            self.close()

    def close(self) -> None:
        if self.spare:
            self.spare.close()
        self.spare = None

    def line(self, number: int, function: str = "") -> Line:
        lines = self.source.split("\n")
        code = lines[number - 1].strip()[:200] if 0 < number <= len(lines) else ""
        cells = [line.removeprefix("# %% ") for line in lines[:number] if line.startswith(CELL)]
        place = ", ".join(part for part in (function, *map(printable, cells[-1:])) if part not in ("", "<module>"))
        return Line(number if code else 1, printable(code), place[:100])

    def line_that_binds(self, name: str) -> int:
        return max((statement.line for statement in self._kept.values() if name in statement.binds), default=1)

    def load(self, interpreter: Interpreter, seed: int, *, space: bool = False) -> None:
        """Run the top level, without its demos and whatever ran too long. Raises Stopped and SlowToLoad."""
        if self._loading.exhausted:
            raise SlowToLoad
        code = [statement.code for statement in self._kept.values() if not (space and statement.role == "unused")]
        try:
            if self._restrictions:
                interpreter.restrict(self._restrictions)
            interpreter.tell(Load(code, seed, space), _LOAD_STEPS)
        finally:
            self._loading.spend(interpreter.steps)

    def measure(self, call: Call, options: Options, boxes: list[Box], budget: int) -> Outcome:
        """The cost of the call alone, in an interpreter of its own."""
        with Interpreter(self.runtime) as interpreter:
            load = partial(self.load, interpreter, options.seed, space=options.space)
            outcome = interpreter.measure(call, options, boxes, budget, load)
        self.record(outcome)
        return outcome

    def record(self, outcome: Outcome) -> None:
        """Every call of the program must come through here."""
        for breach in outcome.reply.breaches or ():
            self.breaches.setdefault(breach.rule, breach)
        self.observe(outcome)

    def _try_statements(self, interpreter: Interpreter, statements: list[Statement]) -> Interpreter:
        """Run each statement under a budget. Stopping one loses the interpreter, so another is started."""
        demos = Budget(DEMO_STEPS)
        budgets = {"setup": Budget(SETUP_STEPS), "doubtful": Budget(DOUBTFUL_STEPS), "unused": demos, "demo": demos}
        try:
            self.load(interpreter, self.seed)
            for index, statement in enumerate(statements):
                is_demo, budget = statement.role == "demo", budgets[statement.role]
                if budget.exhausted and (is_demo or statement.watched):
                    continue
                steps = budget.allow(SETUP_STEPS, least=_LEAST_STEPS)
                try:
                    done = interpreter.execute(statement, steps)
                except Stopped as stop:
                    budget.spend(interpreter.steps if stop.reason == "steps" else steps // 8)
                    self.skipped.append(Skipped(statement.line, statement.binds, stop.reason))
                    interpreter.close()
                    interpreter = Interpreter(self.runtime)
                    self.load(interpreter, self.seed)
                    continue
                budget.spend(interpreter.steps)
                self.output = (self.output + done.output)[:4000]
                if done.raised:
                    self.skipped.append(Skipped(statement.line, statement.binds, done.raised))
                out_of_memory = done.raised and done.raised.type == "MemoryError"
                if not is_demo and (done.changed or not statement.watched) and not out_of_memory:
                    self._kept[index] = statement
            self.names = interpreter.names()
        except (Stopped, SlowToLoad):
            self.skipped.append(Skipped(statements[0].line, [], "crash"))
        return interpreter

    def _drop_preparations(self, request: Parse, statements: list[Statement]) -> None:
        """What was kept only for statements that then set nothing up is part of a demo too."""
        idle = [index for index, each in enumerate(statements) if each.role != "demo" and index not in self._kept]
        if idle:
            with Interpreter(self.runtime) as interpreter, suppress(Stopped):
                again = interpreter.parse(request._replace(idle=idle)).statements
                self._kept = {index: again[index] for index in self._kept if again[index].role != "demo"}
