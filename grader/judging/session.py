"""Calls whose cost is not being graded, which may therefore share an interpreter."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

from grader.execution.calls import Call, Outcome
from grader.execution.interpreter import OUTPUT, Interpreter
from grader.sandbox.runtime import Stopped

if TYPE_CHECKING:
    from grader.judging.judge import Judge

CALL_STEPS = 10**9  # for a call whose cost is not being graded, unless the model needs a hundredth of that
CHECK_STEPS = 2 * 10**10  # for all such calls of one check

Setup = Sequence[tuple[Any, ...]]  # requests that an interpreter gets before the student's file


class Session:
    """If its interpreter is lost, the next call starts another. Only one that `remembers` can rule out state."""

    def __init__(self, judge: "Judge", seed: int, setup: Setup = (), *, remembers: bool = False) -> None:
        self.judge, self.seed, self.setup, self.remembers = judge, seed, setup, remembers
        self.history: list[tuple[Call, int]] = []  # the calls made in the current interpreter
        self._interpreter: Interpreter | None = None
        self._tainted = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._interpreter:
            self._interpreter.close()
        self._interpreter = None

    def run(self, call: Call, seed: int, **options: Any) -> Outcome:
        """Make the call, with more patience where even the model needs long."""
        judge = self.judge
        options = {"output": OUTPUT} | options
        outcome = self.attempt(call, seed, max(1, min(CALL_STEPS, judge.steps_left)), **options)
        if outcome.stopped == "steps" and judge.steps_left > 0 and "snippet" not in options:
            model = judge.measure_model(call, seed)
            budget = 100 * model.steps + 10**6 * model.cost("calls")
            if not judge.speed_is_graded and not outcome.boxes:  # here, being stopped would cost correctness
                budget = max(budget, 5 * CALL_STEPS)
            if budget > CALL_STEPS:
                outcome = self.attempt(call, seed, min(budget, CHECK_STEPS), **options)
        return outcome

    def attempt(self, call: Call, seed: int, budget: int, **options: Any) -> Outcome:
        try:
            interpreter = self._interpreter or self._start()
        except Stopped as stop:
            self.close()
            self.judge.steps_left -= CALL_STEPS
            return Outcome(call=call, seed=seed, boxes=call.boxes(0), steps=0, stopped=stop.reason)
        outcome = interpreter.run(call, seed, self.judge.box_seed(call, seed), budget, **options)
        self.history.append((call, seed))
        self.judge.steps_left -= outcome.steps
        if interpreter.lost or outcome.exhausted:
            self.close()
        return outcome

    def stateful(self) -> bool:
        """Whether a call here may differ from the same call in a fresh interpreter."""
        if self._tainted or not self._interpreter:
            return True
        try:
            return bool(self._interpreter.request("changed"))
        except Stopped:
            self.close()
            return True

    def _start(self) -> Interpreter:
        program, self.history = self.judge.program, []
        if program.spare and self.seed == program.seed and not self.setup:
            self._interpreter, program.spare = program.spare, None
        else:
            self._interpreter = Interpreter(program.runtime)
            for request in self.setup:
                self._interpreter.request(*request)
            program.load(self._interpreter, self.seed)
        self._tainted = not self.remembers or bool(self._interpreter.request("remember"))
        return self._interpreter
