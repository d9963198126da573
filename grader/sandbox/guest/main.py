"""The guest's end of the protocol."""

import gc
from collections.abc import Callable
from typing import Any

from grader.sandbox.guest import (
    calling,
    chance,
    compatibility,
    console,
    forbidding,
    parsing,
    sealing,
    solution,
    steering,
    stock,
    walking,
    wire,
)
from grader.sandbox.guest.protocol import Evaluate, Execute, Load, Parse, Prepare, Raised, Reply, Request, Restrict, Run

_prepared: calling.Call


def _prepare(request: Prepare) -> None:
    global _prepared
    _prepared = calling.Call(request.invocation, request.options)


def _restrict(request: Restrict) -> list[str]:
    stock.public = request.public
    return forbidding.install(request.rules)


_SIGNALS: dict[str, Callable[[], Any]] = {
    "walk": walking.install,
    "steer": steering.install,
    "names": solution.names,
    "remember": solution.remember,
    "changed": solution.changed,
    "ready": lambda: _prepared.ready(metered=True),
    "call": lambda: _prepared.run(),
    "reply": lambda: _prepared.reply(),
}
_HANDLERS: dict[type, Callable[[Any], Any]] = {
    Parse: parsing.parse,
    Restrict: _restrict,
    Load: solution.load,
    Execute: solution.execute,
    Run: lambda request: calling.Call(request.invocation, request.options).complete(),
    Prepare: _prepare,
    Evaluate: calling.evaluate,
}


def handle(message: str) -> str:
    request: Request = wire.from_judge(message)
    reply = _SIGNALS[request]() if isinstance(request, str) else _HANDLERS[type(request)](request)
    try:
        return wire.to_judge(reply)
    except (wire.TooLarge, MemoryError):
        return wire.to_judge(Reply(raised=Raised("TooLarge", "")))


def install(ask_judge: Callable[[str], str]) -> None:
    """Turn this interpreter into a guest. There is no way back."""
    stock.ask_judge = ask_judge
    for part in (compatibility, chance, console):
        part.install()
    sealing.install()
    gc.collect()
    gc.freeze()


def hide() -> None:
    """Call it once nothing more of ours will be imported, and before the first request."""
    sealing.hide_modules()
    stock.publish()
