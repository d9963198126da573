"""The judge's end of one sandbox instance. Whatever the guest replies is checked here."""

import inspect
from collections.abc import Callable
from typing import Any, Self

from grader.execution.calls import Call, Outcome
from grader.execution.replies import reader
from grader.inputs.boxes import Box
from grader.sandbox.guest import wire
from grader.sandbox.guest.collisions import Colliding
from grader.sandbox.guest.protocol import (
    Evaluate,
    Execute,
    Executed,
    Names,
    Options,
    Parse,
    Parsed,
    Prepare,
    Raised,
    Reply,
    Request,
    Restrict,
    Run,
    Statement,
)
from grader.sandbox.guest.stock import BAD_CALL
from grader.sandbox.runtime import QUESTION_STEPS, Runtime, Stopped
from grader.text.words import printable

OUTPUT = 2000  # characters kept of what a call prints

_OWN_STEPS = 2 * 10**9  # for a request in which none of the student's code should run
_PARSE_STEPS = 4 * 10**10


class Interpreter:
    """A method that does not give an `Outcome` may raise Stopped. The interpreter is then `lost`."""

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

    def tell(self, request: Request, budget: int = _OWN_STEPS) -> None:
        """Make a request that has no reply."""
        self._ask(request, Any, budget)

    def parse(self, request: Parse) -> Parsed:
        parsed: Parsed = self._ask(request, Parsed, _PARSE_STEPS)
        return parsed._replace(errors=list(map(_tidied, parsed.errors)))

    def restrict(self, request: Restrict) -> list[str]:
        """Returns the names that cannot be watched."""
        return list(self._ask(request, list[str]))

    def execute(self, statement: Statement, budget: int) -> Executed:
        done: Executed = self._ask(Execute(statement.code, OUTPUT, statement.watched), Executed, budget)
        return Executed(done.raised and _tidied(done.raised), _text(done.output), done.changed)

    def names(self) -> Names:
        return dict(self._ask("names", Names))

    def remember(self) -> bool:
        """Note the module's state. Returns whether chance has already affected it."""
        return bool(self._ask("remember", bool))

    def changed(self) -> bool:
        """Whether the module's state has changed since `remember`."""
        return bool(self._ask("changed", bool))

    def run(self, call: Call, options: Options, boxes: list[Box], budget: int, *, ahead: bool = False) -> Outcome:
        """Make the call. With `ahead`, boxes may answer several calls at once."""
        self._ahead = ahead
        request = Run(call.packed.invocation, options)
        return self._outcome(call, options, boxes, lambda: (self._ask(request, Reply, budget), self.steps))

    def evaluate(self, request: Evaluate, budget: int) -> Outcome:
        return self._outcome(Call("", ()), request.options, [], lambda: (self._ask(request, Reply, budget), self.steps))

    def measure(self, call: Call, options: Options, boxes: list[Box], budget: int, load: Callable[[], None]) -> Outcome:
        """Count the steps of the call alone. The input arrives before `load` lets the student's code run."""

        def attempt() -> tuple[Reply, int]:
            self.tell(Prepare(call.packed.invocation, options))
            load()
            self.tell("ready", 10**7)
            self.tell("call", budget)
            steps = self.steps - self._questions * QUESTION_STEPS
            return self._ask("reply", Reply), steps

        self._ahead = False
        return self._outcome(call, options, boxes, attempt)

    def _outcome(
        self, call: Call, options: Options, boxes: list[Box], attempt: Callable[[], tuple[Reply, int]]
    ) -> Outcome:
        self._boxes = boxes
        try:
            reply, steps = attempt()
        except Stopped as stop:
            return Outcome(call=call, seed=options.seed, boxes=boxes, steps=self.steps, stopped=stop.reason)
        return Outcome(
            call=call,
            seed=options.seed,
            boxes=boxes,
            steps=steps,
            value=reply.value,
            raised=reply.raised and _tidied(reply.raised),
            output=_text(reply.output),
            reply=reply,
        )

    def _ask(self, request: Request, shape: Any, budget: int = _OWN_STEPS) -> Any:
        self.lost, self.steps, self._questions = True, budget, 0
        message, self.steps = self._instance.request(wire.to_guest(request), budget, self._answer)
        try:
            reply = reader(shape)(wire.from_guest(message))
        except Colliding:
            raise Stopped("collisions") from None
        except ValueError:
            raise Stopped("crash") from None
        self.lost = False
        return reply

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
            return wire.to_guest(BAD_CALL)


def _tidied(raised: Raised) -> Raised:
    places = tuple((line, _text(name, 80)) for line, name in raised.places[-6:])
    return Raised(_text(raised.type, 80), _text(raised.text, 300), places)


def _text(text: str, limit: int = OUTPUT + 20) -> str:
    return printable(text[:limit])
