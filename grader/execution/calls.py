"""One call of a student's function: how it is sent, how it is shown, and what came of it."""

import io
import pickle
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from grader.errors import ExerciseError
from grader.inputs.arguments import Arguments, Entries, InGuest, Items, Undecided
from grader.inputs.boxes import Box, Stream
from grader.inputs.excerpt import guest_source
from grader.sandbox.guest import stock
from grader.sandbox.runtime import Reason
from grader.values.display import show


@dataclass(frozen=True, eq=False)
class Call:
    name: str
    arguments: Arguments
    driver: Callable[..., Any] | None = None
    in_place: bool = False

    @cached_property
    def packed(self) -> tuple[bytes, list[Box]]:
        """What the guest is sent, and the boxes that stay behind, by their numbers."""
        file = io.BytesIO()
        pickler = _Pickler(file)
        driver = self.driver and (guest_source(self.driver), self.driver.__name__)
        pickler.dump((self.name, driver, self.in_place, self.arguments))
        return file.getvalue(), pickler.boxes

    @property
    def meters(self) -> set[str]:
        """The counts that its arguments and its driver can keep."""
        pickler = _Pickler(io.BytesIO())
        pickler.dump(self.arguments)
        sources = "\n".join([*pickler.sources, guest_source(self.driver) if self.driver else ""])
        return pickler.meters | set(re.findall(r"(?<![\w.])count\('([^']+)'\)", sources))

    def boxes(self, seed: int) -> list[Box]:
        """Unused copies of the boxes, for one run."""
        originals = self.packed[1]
        rng = Random(seed) if originals else None
        return [box.restarted(rng) for box in originals if rng]

    def plain(self, boxes: list[Box]) -> Arguments:
        """The arguments as checks see them, with the boxes of one run."""
        used = dict(zip(self.packed[1], boxes, strict=True))
        values = (value.plain if isinstance(value, InGuest) else value for value in self.arguments)
        return tuple(used.get(value, value) if isinstance(value, Box) else value for value in values)

    def written(self, limit: int = 60) -> str:
        """The call on one line, each argument cut at `limit` characters."""
        shown = [show(argument, limit) for argument in self.arguments]
        name, shown = (self.driver.__name__, [self.name, *shown]) if self.driver else (self.name, shown)
        return f"{name}({', '.join(shown)})"

    def pasteable(self, seed: int | None = None) -> str:
        """Python that makes this call, below the student's code."""
        sources = [guest_source(self.driver)] if self.driver else []
        sources += [argument.source for argument in self.arguments if isinstance(argument, InGuest)]
        lines = [*dict.fromkeys(sources), *[f"random.seed({seed})"] * (seed is not None), self.written(4000)]
        text = "\n".join(lines)
        needed = [name for name in ("itertools", "numpy", "random") if f"{name}." in text]
        return "".join(f"import {name}\n" for name in needed if f"import {name}\n" not in text) + text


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
                return stock.items, (list(value), value.logged)
            case Entries():
                self.meters |= {"additions", "multiplications"}
                return stock.entries, (list(value),)
            case Undecided():
                return stock.adversary, (value.n,)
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


@dataclass(frozen=True)
class Raised:
    """An exception in the guest, with the student's (line, function) pairs, innermost last."""

    type: str
    text: str
    places: tuple[tuple[int, str], ...]

    @property
    def in_c(self) -> bool:
        """Whether it is recursion through built-ins that overflowed the sandbox's small C stack."""
        return self.type == "RecursionError" and self.text.startswith("Stack overflow")


@dataclass(frozen=True, kw_only=True)
class Outcome:
    call: Call
    seed: int
    boxes: list[Box]
    steps: int  # counted from outside, as are the boxes' calls; the rest is the guest's own word
    stopped: Reason | None = None
    value: Any = None
    raised: Raised | None = None
    output: str = ""
    draws: int = 0  # a digest of its random choices, 0 if it made none
    seeded_at: int | None = None  # a line that set a seed of its own
    observed: dict[str, Any] = field(default_factory=dict)

    @property
    def arguments(self) -> Arguments:
        return self.call.plain(self.boxes)

    @property
    def exhausted(self) -> bool:
        """Whether it ran out of steps or memory, which says nothing about its answer."""
        return self.stopped == "steps" or (self.raised is not None and self.raised.type == "MemoryError")

    def cost(self, meter: str) -> int:
        """By "steps", "calls" of black boxes, peak "bytes", or any count that guest code keeps."""
        if meter == "steps":
            return self.steps
        if meter == "calls":
            return sum(len(box.calls) for box in self.boxes)
        count = self.observed.get(meter)
        return count if isinstance(count, int) and 0 <= count < 2**62 else 0
