"""One call of the student's code, in three steps, so that the judge can meter the middle one alone."""

import ast
import gc
from collections.abc import Iterator
from sys import settrace
from types import FrameType
from typing import Any

from grader.sandbox.guest import (
    FILENAME,
    chance,
    compatibility,
    console,
    opaque,
    space,
    steering,
    stock,
    walking,
    watching,
    wire,
)
from grader.sandbox.guest.frames import describe
from grader.sandbox.guest.protocol import Evaluate, Invocation, Options, Raised, Reply
from grader.sandbox.guest.solution import namespace


class StillRunning(BaseException):
    """Interrupts a call that is known to run too long, to learn where it is."""


class Call:
    def __init__(self, invocation: bytes | Invocation, options: Options) -> None:
        opaque.restart()
        self.invocation: Invocation = wire.unpickle(invocation) if isinstance(invocation, bytes) else invocation
        self.driver = self.invocation.driver and stock.define(*self.invocation.driver)
        self.options = options
        self.result: Any = None
        self.raised: Raised | None = None
        self.peak_bytes = 0

    def ready(self, *, metered: bool) -> None:
        options = self.options
        chance.restart(options.seed)
        walking.restart(options.script or ())
        steering.restart(options.steering)
        console.restart(options.output)
        compatibility.allow_deep_recursion(metered or options.deep)
        (gc.disable if metered and not options.space else gc.enable)()
        if options.interrupt_after:
            settrace(_interrupter(options.interrupt_after))

    def run(self) -> None:
        watching.restart(self.invocation.name)
        if self.options.space:
            space.start_call()
        try:
            function, arguments = namespace[self.invocation.name], self.invocation.arguments
            result = self.driver(function, *arguments) if self.driver else function(*arguments)
            self.result = list(result) if isinstance(result, Iterator) else result
        except BaseException as error:
            self.raised = describe(error)
        gc.disable()  # or a finalizer could do the call's work after it
        watching.stop()
        self.peak_bytes = space.end_call() if self.options.space else 0

    def reply(self) -> Reply:
        in_place = self.invocation.in_place and self.result is None and not self.raised
        return Reply(
            value=self.invocation.arguments[0] if in_place else self.result,
            raised=self.raised,
            output=console.text,
            draws=chance.trace(),
            seeded_at=chance.seeded_at,
            observed=opaque.observed or None,
            in_place=in_place,
            peak_bytes=self.peak_bytes,
            kept_bytes=space.kept_bytes,
            forks=None if self.options.script is None or walking.lost else walking.forks,
            steered=steering.report(),
            breaches=list(watching.breaches.values()) or None,
            compared=opaque.compared,
            ranks=opaque.undecided or None,  # type: ignore[arg-type]
        )

    def complete(self) -> Reply:
        """All three steps, for a call whose cost is not graded."""
        self.ready(metered=False)
        self.run()
        return self.reply()


def evaluate(request: Evaluate) -> Reply:
    """The value is that of a last expression."""
    shown = ""

    def snippet_value() -> Any:
        nonlocal shown
        tree = ast.parse(request.snippet)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, "<input>", "exec"), namespace)
        if not isinstance(last, ast.Expr):
            return None
        namespace["_changed"] = None
        match last.value:
            case ast.Call(func=ast.Name(name), args=[first, *_] as arguments) if name in request.in_place:
                arguments[0] = ast.NamedExpr(ast.Name("_changed", ast.Store()), first)
        value = eval(compile(ast.fix_missing_locations(ast.Expression(last.value)), "<input>", "eval"), namespace)
        value = namespace["_changed"] if value is None else list(value) if isinstance(value, Iterator) else value
        shown = repr(value)[:4000]
        return value

    namespace["<input>"] = snippet_value
    return Call(Invocation("<input>"), request.options).complete()._replace(shown=shown)


def _interrupter(lines: int) -> Any:
    def trace(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal lines
        if frame.f_code.co_filename != FILENAME:
            return None
        lines -= 1
        if lines < 0 and event == "line":
            raise StillRunning
        return trace

    return trace
