"""What the judge may ask of a guest, and what the guest replies. Both ends use these types."""

from fractions import Fraction
from typing import Any, Literal, NamedTuple

Role = Literal["definition", "setup", "demo"]  # of a top-level statement
Fork = int | Fraction  # a random choice: so many equally likely ways, or two ways, the first with this probability


class Raised(NamedTuple):
    """An exception, with the student's (line, function) pairs, innermost last."""

    type: str
    text: str
    places: tuple[tuple[int, str], ...] = ()

    @property
    def in_c(self) -> bool:
        """Whether it is recursion through built-ins that overflowed the sandbox's small C stack."""
        return self.type == "RecursionError" and self.text.startswith("Stack overflow")


class Parse(NamedTuple):
    """Split a file into top-level statements, and run none. `wanted` are the graded functions. Gets `Parsed`."""

    source: str
    wanted: list[str]


class Statement(NamedTuple):
    line: int
    role: Role
    watched: list[str]  # if any, it is needed only if it changes one of these variables
    binds: list[str]


class Parsed(NamedTuple):
    code: bytes
    statements: list[Statement]
    errors: list[Raised]


class Watch(NamedTuple):
    """Before loading: watch for calls that a rule forbids."""

    names: list[str]
    arguments: int
    longer_than: int | None


class Load(NamedTuple):
    """Take the parsed file, and run the statements with these indexes."""

    code: bytes
    indexes: list[int]
    seed: int


class Execute(NamedTuple):
    """Run one more statement. Gets `Executed`."""

    number: int
    output: int  # the characters to keep of what it prints
    watched: list[str]


class Executed(NamedTuple):
    raised: Raised | None
    output: str
    changed: bool  # whether it changed a watched variable


class Invocation(NamedTuple):
    """A function of the student's, and what to call it with."""

    name: str
    arguments: tuple[Any, ...] = ()
    driver: tuple[str, str] | None = None  # its source and its name
    in_place: bool = False


class Options(NamedTuple):
    """How to make one call."""

    seed: int
    output: int = 0  # the characters to keep of what it prints
    space: bool = False  # whether to measure its memory
    interrupt_after: int = 0  # lines; the call then raises StillRunning
    script: list[int] | None = None  # the way to take at each random choice, after the signal "walk"


class Run(NamedTuple):
    """Make a call. Gets `Reply`."""

    invocation: bytes  # pickled
    options: Options


class Prepare(NamedTuple):
    """As `Run`, but the signals "ready", "call" and "reply" follow, so that the judge can meter "call" alone."""

    invocation: bytes
    options: Options


class Evaluate(NamedTuple):
    """Run Python as a console would. `in_place` are the functions that may change their argument. Gets `Reply`."""

    snippet: str
    in_place: list[str]
    options: Options


class Breach(NamedTuple):
    """A forbidden call."""

    name: str
    line: int


class Reply(NamedTuple):
    """What came of a call."""

    value: Any = None
    raised: Raised | None = None
    output: str = ""
    draws: int = 0  # a digest of its random choices, 0 if it made none
    seeded_at: int | None = None  # a line that set a seed of its own
    observed: dict[str, Any] | None = None  # what counted values and the exercise's guest code recorded
    in_place: bool = False  # whether the value is the first argument, since the call returned None
    peak_bytes: int = 0
    forks: list[Fork] | None = None  # the choices of a scripted call, if the script could follow them all
    breach: Breach | None = None
    ranks: list[int] | None = None  # the values that an adversary gave its items
    shown: str = ""  # the `repr` of a snippet's value


# What a file defines: a class with its attributes, a function with [], data with None.
Names = dict[str, list[str] | None]

# "walk": before loading, make random choices follow scripts. "names" gets `Names`. "remember" notes the module's
# state, and gets whether chance has affected it. "changed" gets whether that state has changed since.
Signal = Literal["walk", "names", "remember", "changed", "ready", "call", "reply"]
Request = Parse | Watch | Load | Execute | Run | Prepare | Evaluate | Signal
