"""A file of Python, parsed once and tried once, that can then be loaded into any number of interpreters."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.execution.budget import Budget
from grader.execution.calls import Call, Outcome
from grader.execution.interpreter import Interpreter
from grader.inputs.boxes import Box
from grader.report.evidence import Line
from grader.sandbox.guest import CELL
from grader.sandbox.guest.protocol import Load, Names, Options, Parsed, Raised, Statement
from grader.sandbox.runtime import Reason, Runtime, Stopped
from grader.text.words import printable

SETUP_STEPS = 6 * 10**9  # for all top-level statements that the functions may depend on, together
DEMO_STEPS = 3 * 10**8  # for all the others
LOADING_STEPS = 10**11  # for all the loads of one grade
_DEFINITION_STEPS = 10**7  # what a definition or import may still take once the budget is used up
_UNREADABLE = Parsed(b"", [], [Raised("SyntaxError", "the code is too large or nested too deeply", ((1, ""),))])


class SlowToLoad(Exception):
    """The file's top level, which runs again in each fresh interpreter, has used up the grade's budget for that."""


@dataclass(frozen=True)
class Skipped:
    """A top-level statement that failed or ran too long, and the names that it should have defined."""

    line: int
    names: list[str]
    cause: Raised | Reason


class Program:
    """`wanted` are the graded functions. All of its loads together may take `loading` steps."""

    def __init__(
        self, runtime: Runtime, source: str, wanted: Sequence[str], seed: int, loading: float = LOADING_STEPS
    ) -> None:
        self.runtime, self.source, self.seed = runtime, source, seed
        self.skipped: list[Skipped] = []
        self.output = ""
        self.names: Names = {}
        self._kept: list[int] = []  # the statements that each load runs
        self._loading = Budget(loading)
        interpreter = Interpreter(runtime)
        try:
            parsed = interpreter.parse(source, list(wanted))
        except Stopped:
            parsed = _UNREADABLE
        self._code, self.syntax_errors = parsed.code, parsed.errors
        self.outline = parsed.outline
        if parsed.statements:
            interpreter = self._try_statements(interpreter, parsed.statements)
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

    def load(self, interpreter: Interpreter, seed: int) -> None:
        """Run the top level, without its demos and whatever ran too long. Raises Stopped and SlowToLoad."""
        if self._loading.exhausted:
            raise SlowToLoad
        try:
            interpreter.tell(Load(self._code, self._kept, seed), 2 * SETUP_STEPS)
        finally:
            self._loading.spend(interpreter.steps)

    def measure(self, call: Call, options: Options, boxes: list[Box], budget: int) -> Outcome:
        """The cost of the call alone, in an interpreter of its own."""
        with Interpreter(self.runtime) as interpreter:
            return interpreter.measure(call, options, boxes, budget, lambda: self.load(interpreter, options.seed))

    def _try_statements(self, interpreter: Interpreter, statements: list[Statement]) -> Interpreter:
        """Run each statement under a budget. Stopping one loses the interpreter, so another is started."""
        demos, setup = Budget(DEMO_STEPS), Budget(SETUP_STEPS)
        try:
            self.load(interpreter, self.seed)
            for index, statement in enumerate(statements):
                is_demo = statement.role == "demo"
                if is_demo and demos.exhausted:
                    continue
                budget = demos if is_demo else setup
                steps = budget.allow(budget.total, least=1 if is_demo else _DEFINITION_STEPS)
                try:
                    done = interpreter.execute(index, statement.watched, steps)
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
                    self._kept.append(index)
            self.names = interpreter.names()
        except (Stopped, SlowToLoad):
            self.skipped.append(Skipped(statements[0].line, [], "crash"))
        return interpreter
