"""The evidence for a verdict. Each piece is plain data, marked as for the student or for staff only."""

from dataclasses import dataclass, field
from typing import Literal

TIME = "microseconds"  # the unit of the only curves that differ from run to run

Side = Literal["at most", "at least", "exactly"]


@dataclass(frozen=True)
class Line:
    """A line of the student's file, numbered from 1."""

    number: int
    code: str
    function: str = ""


@dataclass(frozen=True, kw_only=True)
class _Piece:
    audience: Literal["student", "staff"] = "student"


@dataclass(frozen=True, kw_only=True)
class Note(_Piece):
    """A remark in plain text, about some of the student's lines or none."""

    type: Literal["note"] = "note"
    text: str
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Example(_Piece):
    """One call and what came of it. In a failed check it is the counterexample."""

    type: Literal["example"] = "example"
    call: str  # Python that can be pasted: one or more lines, `random.seed(...)` first where that matters
    got: str  # a value as Python writes it, or what happened instead: "ZeroDivisionError: division by zero"
    expected: str = ""  # empty where no single answer is expected
    seed: int | None = None  # replays this call alone, and gives away nothing about the grade's seed
    lines: list[Line] = field(default_factory=list)  # the traceback, innermost last
    output: str = ""  # what the call printed


@dataclass(frozen=True, kw_only=True)
class Rate(_Piece):
    """A probability or a mean on one input, beside its bound. The worst input's comes first."""

    type: Literal["rate"] = "rate"
    call: str
    event: str  # what was measured, as a label: "wrong answers", "mean size"
    quantity: Literal["probability", "mean"] = "probability"
    side: Side = "at most"
    bound: float
    worse: float  # the clearly worse value, which the test catches 999 times in 1,000
    value: float
    passed: bool
    exact: str | None = None  # the value as a fraction, "899/1889", when every random choice was followed
    trials: int  # runs sampled, or sequences of choices followed
    interval: tuple[float, float] | None = None  # 95% interval of a sampled value


@dataclass(frozen=True)
class Point:
    """The cost at one size, and the bound's curve drawn through the measured cost at a smaller size."""

    size: int
    cost: float
    bound: float
    stopped: bool = False  # the run was cut off, so its cost is at least this


@dataclass(frozen=True, kw_only=True)
class Curve(_Piece):
    """Cost against size on one family of inputs. The family that did worst comes first."""

    type: Literal["curve"] = "curve"
    family: str  # "sorted input"
    unit: str  # "steps", "comparisons", "calls", "bytes"
    variable: str  # what the size is: "n", "bits"
    bound: str  # "n log n"
    points: list[Point]
    passed: bool


Evidence = Note | Example | Rate | Curve
