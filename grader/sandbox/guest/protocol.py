"""What the judge may ask of a guest, and what the guest replies. Both ends use these types."""

from fractions import Fraction
from typing import Any, Literal, NamedTuple

# Of a top-level statement: the graded functions need it, may need it, or do not. A definition is then "unused".
Role = Literal["setup", "doubtful", "unused", "demo"]
Fork = int | Fraction  # a random choice: so many equally likely ways, or two ways, the first with this probability
MOST_STEERED = 4096  # random choices in one call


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
    forbidden: list[str]  # by any rule
    also: list[str]  # other names that will be used
    idle: list[int]  # the statements, by index, that are known to set nothing up


class Statement(NamedTuple):
    line: int
    role: Role
    watched: list[str]  # if any, it is needed only if it changes one of these variables
    binds: list[str]
    code: bytes


class Outline(NamedTuple):
    digest: str  # of the code without its comments and layout
    constants: list[int | str]  # whole numbers and single characters


class Parsed(NamedTuple):
    statements: list[Statement]
    errors: list[Raised]
    outline: Outline = Outline("", [])


class Rule(NamedTuple):
    """Calls that are forbidden while the graded `function` runs. The other fields are those of `Forbid`."""

    number: int
    function: str
    names: list[str]
    arguments: int
    longer_than: int | None


class Restrict(NamedTuple):
    """Before loading: what the student's code may not use. Gets the names that cannot be watched."""

    rules: list[Rule]
    public: list[str]  # the attributes of the exercise's counted objects that it may read


class Load(NamedTuple):
    """Run the code of these statements."""

    code: list[bytes]
    seed: int
    space: bool = False  # whether to measure the memory that they keep


class Execute(NamedTuple):
    """Run one more statement. Gets `Executed`."""

    code: bytes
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


class Steering(NamedTuple):
    """How the random choices of one call fall, after the signal "steer"."""

    tries: list[int]  # for each of the first choices, which of its own random candidates it takes
    rest: int | None  # all others fall at this point of their range, out of 2**64; None takes their first candidates
    unknown: bool = False  # instead, no draw has a value, and the call ends if it needs one


class Steered(NamedTuple):
    """The random choices of a call that was steered to its end."""

    choices: int
    bits: float  # the probability of these very choices is 2 ** -bits, unless a library made some
    library: int  # a digest of a library's draws, 0 if it made none


class Options(NamedTuple):
    """How to make one call."""

    seed: int
    output: int = 0  # the characters to keep of what it prints
    space: bool = False  # whether to measure its memory
    interrupt_after: int = 0  # lines; the call then raises StillRunning
    script: list[int] | None = None  # the way to take at each random choice, after the signal "walk"
    deep: bool = False  # whether it may recurse as deeply as a metered call
    steering: Steering | None = None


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

    rule: int
    name: str
    line: int  # 0 if none of the student's lines was running
    through: str  # the library function that made it, if any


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
    kept_bytes: int = 0  # by the top level
    forks: list[Fork] | None = None  # the choices of a scripted call, if the script could follow them all
    steered: Steered | None = None
    breaches: list[Breach] | None = None
    compared: list[Any] | None = None  # the values of logged items, two for each comparison
    ranks: list[int] | None = None  # the values that an adversary gave its items
    shown: str = ""  # the `repr` of a snippet's value


# What a file defines: a class with its attributes, a function with [], data with None.
Names = dict[str, list[str] | None]

# "walk" or "steer": before loading, make random choices follow a script or a `Steering`.
# "names" gets `Names`. "remember" notes the module's state, and gets whether chance has affected it.
# "changed" gets whether that state has changed since.
Signal = Literal["walk", "steer", "names", "remember", "changed", "ready", "call", "reply"]
Request = Parse | Restrict | Load | Execute | Run | Prepare | Evaluate | Signal
