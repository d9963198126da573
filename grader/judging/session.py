"""Calls whose cost is not being graded, which may therefore share an interpreter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Self

from grader.execution.budget import CALL_STEPS, CHECK_STEPS, Budget
from grader.execution.calls import Call, Outcome
from grader.execution.interpreter import OUTPUT, Interpreter
from grader.execution.program import Program
from grader.judging.seeds import Seeds
from grader.sandbox.guest.protocol import Evaluate, Options, Request
from grader.sandbox.runtime import Stopped

_DEEP_STEPS = 4 * CALL_STEPS


@dataclass(kw_only=True)
class Session:
    """If its interpreter is lost, the next call starts another."""

    program: Program
    seeds: Seeds
    budget: Budget
    seed: int  # under which the file is loaded
    second_try: Callable[[Outcome], int]  # the steps that a call deserves, once the usual number was not enough
    setup: Sequence[Request] = ()  # what each interpreter is told before it loads the file
    remembers: bool = False  # whether it notes the module's state, without which `stateful` is always true
    history: list[tuple[Call, int]] = field(default_factory=list)  # the calls made in the current interpreter
    most_steps: int = 0  # the most steps that a call took and still ended
    drew_on_import: bool = False  # known only if it `remembers`
    _interpreter: Interpreter | None = None
    _endless: bool = False  # whether a recursion has failed at the greatest depth too

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._interpreter:
            self._interpreter.close()
        self._interpreter = None

    def run(self, call: Call, seed: int, *, output: int = OUTPUT, ahead: bool = False, patient: bool = True) -> Outcome:
        """Make the call, and again if it runs out of depth or, if `patient`, of steps where the model needs many."""
        options = Options(seed, output)
        outcome = self.attempt(call, options, self.budget.allow(CALL_STEPS), ahead=ahead)
        if outcome.raised and outcome.raised.type == "RecursionError" and not self._endless:
            deeper = self.attempt(call, options._replace(deep=True), self.budget.allow(_DEEP_STEPS), ahead=ahead)
            self._endless = bool(deeper.exhausted or deeper.stopped or deeper.raised)
            return outcome if self._endless else deeper
        if (
            patient
            and outcome.stopped == "steps"
            and not self.budget.exhausted
            and (steps := self.second_try(outcome)) > CALL_STEPS
        ):
            return self.attempt(call, options, min(steps, CHECK_STEPS), ahead=ahead)
        return outcome

    def attempt(self, call: Call, options: Options, steps: int, *, ahead: bool = False) -> Outcome:
        """Make the call once, with these steps."""
        boxes = self.seeds.boxes(call, options.seed)
        return self._use(call, options.seed, lambda guest: guest.run(call, options, boxes, steps, ahead=ahead))

    def evaluate(self, snippet: str, seed: int, in_place: list[str]) -> Outcome:
        request, steps = Evaluate(snippet, in_place, Options(seed, OUTPUT)), self.budget.allow(CALL_STEPS)
        return self._use(Call("", ()), seed, lambda guest: guest.evaluate(request, steps))

    def stateful(self) -> bool:
        """Whether a call here may differ from the same call in a fresh interpreter."""
        return not self.remembers or self.drew_on_import or self.changed()

    def changed(self) -> bool:
        """Whether the calls so far may have changed the module's state."""
        if not self._interpreter:
            return True
        try:
            return self._interpreter.changed()
        except Stopped:
            self.close()
            return True

    def _use(self, call: Call, seed: int, make: Callable[[Interpreter], Outcome]) -> Outcome:
        try:
            interpreter = self._interpreter or self._start()
        except Stopped as stop:
            self.close()
            self.budget.spend(CALL_STEPS)
            return Outcome(call=call, seed=seed, boxes=call.boxes(0), steps=0, stopped=stop.reason)
        outcome = make(interpreter)
        self.program.record(outcome)
        self.history.append((call, seed))
        self.budget.spend(outcome.steps)
        self.most_steps = max(self.most_steps, 0 if outcome.stopped else outcome.steps)
        if interpreter.lost or outcome.exhausted:
            self.close()
        return outcome

    def _start(self) -> Interpreter:
        program, self.history = self.program, []
        if program.spare and self.seed == program.seed and not self.setup:
            self._interpreter, program.spare = program.spare, None
        else:
            self._interpreter = Interpreter(program.runtime)
            for request in self.setup:
                self._interpreter.tell(request)
            program.load(self._interpreter, self.seed)
        self.drew_on_import = self.remembers and self._interpreter.remember()
        return self._interpreter
