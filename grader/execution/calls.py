"""One call of a student's function: how it is sent, how it is shown, and what came of it."""

import copy
import io
import pickle
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from grader.errors import ExerciseError
from grader.inputs.arguments import Arguments, Entries, InGuest, Items, Undecided
from grader.inputs.boxes import Box, Stream
from grader.inputs.excerpt import guest_source
from grader.sandbox.guest import opaque, stock
from grader.sandbox.guest.protocol import Invocation, Raised, Reply
from grader.sandbox.runtime import Reason
from grader.values.display import show


class Packed(NamedTuple):
    invocation: bytes  # what the guest is sent
    boxes: list[Box]  # which stay behind, by their numbers


@dataclass(frozen=True, eq=False)
class Call:
    name: str
    arguments: Arguments
    driver: Callable[..., Any] | None = None
    in_place: bool = False

    @cached_property
    def packed(self) -> Packed:
        file = io.BytesIO()
        pickler = _Pickler(file)
        driver = (guest_source(self.driver), self.driver.__name__) if self.driver else None
        pickler.dump(Invocation(self.name, self.arguments, driver, self.in_place))
        return Packed(file.getvalue(), pickler.boxes)

    @property
    def meters(self) -> set[str]:
        """The counts that its arguments and its driver can keep."""
        pickler = _Pickler(io.BytesIO())
        pickler.dump(self.arguments)
        sources = "\n".join([*pickler.sources, guest_source(self.driver) if self.driver else ""])
        return pickler.meters | set(re.findall(r"(?<![\w.])count\('([^']+)'\)", sources))

    def boxes(self, seed: int) -> list[Box]:
        """Unused copies of the boxes, for one run."""
        originals = self.packed.boxes
        rng = Random(seed) if originals else None
        return [box.restarted(rng) for box in originals if rng]

    def plain(self, boxes: list[Box]) -> Arguments:
        """The arguments as checks see them, with the boxes of one run. They are copies, which a checker may change."""
        used = dict(zip(self.packed.boxes, boxes, strict=True))
        values = (value.plain if isinstance(value, InGuest) else value for value in self.arguments)
        return tuple(used.get(value, value) if isinstance(value, Box) else _copy(value) for value in values)

    def written(self, limit: int = 60) -> str:
        """The call on one line, each argument cut at `limit` characters."""
        shown = [show(argument, limit) for argument in self.arguments]
        name, shown = (self.driver.__name__, [self.name, *shown]) if self.driver else (self.name, shown)
        return f"{name}({', '.join(shown)})"

    def pasteable(self, seed: int | None = None) -> str:
        """Python that makes this call, below the student's code."""
        sources = [guest_source(self.driver)] if self.driver else []
        sources += [argument.source for argument in self.arguments if isinstance(argument, InGuest)]
        seeding = [] if seed is None else [f"random.seed({seed})"]
        text = "\n".join([*dict.fromkeys(sources), *seeding, self.written(4000)])
        needed = [name for name in ("itertools", "numpy", "random") if f"{name}." in text]
        return "".join(f"import {name}\n" for name in needed if f"import {name}\n" not in text) + text


def _copy(argument: Any) -> Any:
    if type(argument) in (int, str, float):
        return argument
    try:
        return pickle.loads(pickle.dumps(argument))  # much faster than `deepcopy`
    except (pickle.PicklingError, AttributeError):
        return copy.deepcopy(argument)


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, 4)
        self.boxes: list[Box] = []
        self.meters: set[str] = set()
        self.sources: set[str] = set()  # of guest code

    def reducer_override(self, value: Any) -> Any:
        match value:
            case Items():
                self.meters.add("comparisons")
                return opaque.items, (list(value), value.logged)
            case Entries():
                self.meters |= {"additions", "multiplications"}
                return opaque.entries, (list(value),)
            case Undecided():
                return opaque.adversary, (value.n,)
            case InGuest():
                self.sources.add(value.source)
                return stock.make, (value.source, value.name, value.arguments)
            case Box():
                self.meters.add("calls")
                self.boxes.append(value)
                return stock.stream if isinstance(value, Stream) else stock.box, (len(self.boxes) - 1,)
            case Iterator():
                raise ExerciseError("An iterator cannot be an argument, since one run uses it up: use Stream(values).")
        return NotImplemented


_NO_REPLY = Reply()


@dataclass(frozen=True, kw_only=True)
class Outcome:
    call: Call
    seed: int
    boxes: list[Box]
    steps: int  # counted from outside, as are the boxes' calls; the rest is what the guest says
    stopped: Reason | None = None
    value: Any = None
    raised: Raised | None = None
    output: str = ""
    reply: Reply = _NO_REPLY  # as it came, so its texts are not fit to be shown

    @property
    def observed(self) -> dict[str, Any]:
        """What counted values and the exercise's guest code recorded."""
        observed, values = self.reply.observed or {}, self.reply.compared
        return observed if values is None else observed | {"pairs": list(zip(values[::2], values[1::2], strict=False))}

    @property
    def arguments(self) -> Arguments:
        return self.call.plain(self.boxes)

    @property
    def exhausted(self) -> bool:
        """Whether it ran out of steps or memory, which says nothing about its answer."""
        return self.stopped == "steps" or (self.raised is not None and self.raised.type == "MemoryError")

    @property
    def by_chance(self) -> bool:
        """Whether the same call may end otherwise under another seed."""
        return bool(self.reply.draws) or any(box.random for box in self.boxes)

    def cost(self, meter: str) -> int:
        """By "steps", "calls" of black boxes, peak "bytes", the top level's "kept bytes", or a count."""
        if meter == "steps":
            return self.steps
        if meter == "calls":
            return sum(len(box.calls) for box in self.boxes)
        memory = {"bytes": self.reply.peak_bytes, "kept bytes": self.reply.kept_bytes}
        count = memory.get(meter, self.observed.get(meter))
        return count if isinstance(count, int) and 0 <= count < 2**62 else 0
