"""The judge's end of one sandbox instance. Whatever the guest replies is checked for shape here."""

import inspect
from collections.abc import Callable
from typing import Any, NoReturn, Self

from grader.execution.calls import Call, Outcome, Raised
from grader.inputs.boxes import Box
from grader.sandbox.guest import wire
from grader.sandbox.runtime import QUESTION_STEPS, Runtime, Stopped
from grader.text.words import printable
from grader.values.reading import Misfit, conform

HOUSEKEEPING = 2 * 10**9  # steps for a request in which none of the student's code should run
OUTPUT = 2000  # characters kept of what a call prints

_RAISED = tuple[str, str, tuple[tuple[int, str], ...]] | None


class Interpreter:
    def __init__(self, runtime: Runtime) -> None:
        self._instance = runtime.start()
        self._boxes: list[Box] = []
        self._ahead = False
        self._questions = 0
        self.steps = 0  # of the last request, its questions to the judge included
        self.lost = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._instance.close()

    def request(self, operation: str, *arguments: Any, budget: int = HOUSEKEEPING, shape: Any = Any) -> Any:
        """Raises Stopped, after which this interpreter is of no more use."""
        self.lost, self.steps, self._questions = True, budget, 0
        reply, self.steps = self._instance.request(wire.to_guest((operation, arguments)), budget, self._answer)
        try:
            value = wire.from_guest(reply)
        except ValueError:
            raise Stopped("crash") from None
        self.lost = False
        return self._shaped(value, shape)

    def _shaped(self, value: Any, shape: Any) -> Any:
        try:
            return conform(value, shape)
        except Misfit:
            self._distrust()

    def _distrust(self) -> NoReturn:
        self.lost = True
        raise Stopped("crash")

    def execute(self, index: int, budget: int, watched: list[str]) -> tuple[Raised | None, str, bool]:
        """Run one top-level statement. Returns what it raised and printed, and whether it changed what is watched."""
        shape = tuple[_RAISED, str, bool]
        raised, output, changed = self.request("execute", index, OUTPUT, watched, budget=budget, shape=shape)
        return _raised(raised), _text(output), changed

    def run(self, call: Call, seed: int, box_seed: int, budget: int, **options: Any) -> Outcome:
        """Make the call. With `snippet`, evaluate that Python instead; with `ahead`, let boxes answer ahead."""
        snippet = options.pop("snippet", None)
        request = ("run", call.packed[0]) if snippet is None else ("evaluate", snippet)

        def attempt() -> tuple[Any, int]:
            return self.request(*request, seed, options, budget=budget), self.steps

        return self._outcome(call, seed, box_seed, options.pop("ahead", False), attempt)

    def measure(
        self, call: Call, seed: int, box_seed: int, budget: int, load: Callable[[], None], **options: Any
    ) -> Outcome:
        """Count the steps of the call alone. The input arrives before `load` lets the student's code run."""

        def attempt() -> tuple[Any, int]:
            self.request("prepare", call.packed[0], seed, options | {"metered": True})
            load()
            self.request("ready", budget=10**7)
            self.request("call", budget=budget)
            steps = self.steps - self._questions * QUESTION_STEPS
            return self.request("reply"), steps

        return self._outcome(call, seed, box_seed, False, attempt)

    def _outcome(
        self, call: Call, seed: int, box_seed: int, ahead: bool, attempt: Callable[[], tuple[Any, int]]
    ) -> Outcome:
        self._boxes, self._ahead = call.boxes(box_seed), ahead
        try:
            reply, steps = attempt()
            match reply:
                case [value, raised, str(output), int(draws), None | int() as seeded_at, dict(observed)]:
                    raised = None if raised is None else self._shaped(raised, _RAISED)
                case _:
                    self._distrust()
        except Stopped as stop:
            return Outcome(call=call, seed=seed, boxes=self._boxes, steps=self.steps, stopped=stop.reason)
        return Outcome(
            call=call,
            seed=seed,
            boxes=self._boxes,
            steps=steps,
            value=value,
            raised=_raised(raised),
            output=_text(output),
            draws=draws,
            seeded_at=seeded_at,
            observed=observed,
        )

    def _answer(self, question: str) -> str:
        """A list of the box's answers, or the text of a TypeError for the guest to raise."""
        self._questions += 1
        try:
            number, keywords, *arguments = wire.from_guest(question)
            box = self._boxes[number]
            if keywords:
                arguments = inspect.signature(box.answer).bind(None, *arguments, **keywords).args[1:]
            return wire.to_guest(box.ahead(*arguments) if self._ahead else [box(*arguments)])
        except (TypeError, ValueError, LookupError):
            return wire.to_guest("the black box cannot be called with these arguments")


def _raised(reply: Any) -> Raised | None:
    if reply is None:
        return None
    kind, text, places = reply
    return Raised(_text(kind, 80), _text(text, 300), tuple((line, _text(name, 80)) for line, name in places[-6:]))


def _text(text: str, limit: int = OUTPUT + 20) -> str:
    return printable(text[:limit])
