"""A file of Python, parsed once and tried once, that can then be loaded into any number of interpreters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from grader.execution.calls import Raised
from grader.execution.interpreter import Interpreter
from grader.report.evidence import Line
from grader.sandbox.guest import CELL
from grader.sandbox.runtime import Reason, Runtime, Stopped
from grader.text.words import printable

SETUP_STEPS = 6 * 10**9  # for all top-level statements that the functions may depend on, together
DEMO_STEPS = 3 * 10**8  # for all the others
_DEFINITION_STEPS = 10**7  # what a definition or import may still take once the budget has gone
_PARSE_STEPS = 10**10
_ALL_LOADS_STEPS = 10**11


class SlowToLoad(Exception):
    """The file's top level, which runs again in each fresh interpreter, has used up the grade's allowance."""


@dataclass(frozen=True)
class PassedOver:
    """A top-level statement that failed or ran long, and the names that it should have defined."""

    line: int
    names: list[str]
    cause: Raised | Reason


class Program:
    def __init__(self, runtime: Runtime, source: str, wanted: Sequence[str], seed: int) -> None:
        self.runtime, self.source, self.seed = runtime, source, seed
        self.syntax_errors: list[Raised] = []
        self.passed_over: list[PassedOver] = []
        self.output = ""
        self.names: dict[str, list[str] | None] = {}  # None for what is not callable
        self.seconds: dict[str, float] = {}  # that each check has spent on it
        self._kept: list[int] = []  # the statements that each load runs
        self._code = b""
        self._steps_loading = 0
        interpreter = Interpreter(runtime)
        try:
            parsed = interpreter.request("parse", source, list(wanted), budget=_PARSE_STEPS, shape=dict)
        except Stopped:
            parsed = {"errors": [("SyntaxError", "the code is too large or nested too deeply", 1)], "statements": []}
        for kind, text, line in parsed["errors"]:
            self.syntax_errors.append(Raised(kind, printable(text), ((line, ""),)))
        if parsed["statements"]:
            self._code = parsed["code"]
            interpreter = self._try_statements(interpreter, parsed["statements"], seed)
        self.spare: Interpreter | None = interpreter  # as `load` would leave one, for whoever needs one first
        if self.passed_over or not self.names or len(self._kept) < len(parsed["statements"]):
            self.close()

    def close(self) -> None:
        if self.spare:
            self.spare.close()
        self.spare = None

    def line(self, number: int, function: str = "") -> Line:
        lines = self.source.split("\n")
        code = lines[number - 1].strip()[:200] if 0 < number <= len(lines) else ""
        cells = [line.removeprefix("# %% ") for line in lines[:number] if line.startswith(CELL)]
        place = ", ".join(filter(None, [function * (function != "<module>"), *map(printable, cells[-1:])]))
        return Line(number if code else 1, printable(code), place[:100])

    def load(self, interpreter: Interpreter, seed: int) -> None:
        """Run the top level, less its demos and whatever ran long. Raises Stopped."""
        if self._steps_loading > _ALL_LOADS_STEPS:
            raise SlowToLoad
        try:
            interpreter.request("load", self._code, self._kept, seed, budget=2 * SETUP_STEPS)
        finally:
            self._steps_loading += interpreter.steps

    def _try_statements(self, interpreter: Interpreter, statements: list[Any], seed: int) -> Interpreter:
        """Run each statement under a budget. One that is stopped costs the interpreter, so start another."""
        left = {"demo": DEMO_STEPS, "setup": SETUP_STEPS}
        try:
            self.load(interpreter, seed)
            for index, (line, role, watched, names) in enumerate(statements):
                purse = "demo" if role == "demo" else "setup"
                budget = max(left[purse], _DEFINITION_STEPS if role != "demo" else 0)
                if budget <= 0:
                    continue
                try:
                    raised, output, changed = interpreter.execute(index, budget, watched)
                except Stopped as stop:
                    left[purse] -= interpreter.steps if stop.reason == "steps" else budget // 8
                    self.passed_over.append(PassedOver(line, names, stop.reason))
                    interpreter.close()
                    interpreter = Interpreter(self.runtime)
                    self.load(interpreter, seed)
                    continue
                left[purse] -= interpreter.steps
                self.output = (self.output + output)[:4000]
                if raised:
                    self.passed_over.append(PassedOver(line, names, raised))
                if role != "demo" and (changed or not watched) and not (raised and raised.type == "MemoryError"):
                    self._kept.append(index)
            self.names = interpreter.request("names", shape=dict[str, list[str] | None])
        except (Stopped, SlowToLoad):
            self.passed_over.append(PassedOver(statements[0][0], [], "crash"))
        return interpreter
