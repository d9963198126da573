"""Every source of chance that a program can reach, clocks included, follows the seed of the current call."""

import datetime
import hashlib
import os
import random
import sys
import time
from _random import Random as Twister
from typing import Any

from grader.sandbox.guest.frames import student_line
from grader.sandbox.guest.patching import BuiltIn

_UNTOUCHED = 0x80000000  # the first word of a Mersenne Twister's state, from seeding until the first draw
CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
_twin = Twister(0)
# The class can be changed, so its methods are taken before the student's code runs.
_set_seed, _next_bits, _state_of = Twister.seed, Twister.getrandbits, Twister.getstate
_seed_generator = random.Random.seed

generators: list[random.Random] = [random._inst]  # and those made on import
library: Any = None  # the generators of a library that has its own, as `arrays.NumpyChance` keeps them
importing = False
seed = 0
outside = 0  # reads of a clock or of the system's entropy
seedings = 0  # those of them that only seeded one of `generators`
seeded_at: int | None = None  # the line on which the call set a seed of its own
_elapsed = 0


def restart(new_seed: int) -> None:
    """Afterwards `random` behaves as it does anywhere after `random.seed(new_seed)`."""
    global seed, outside, seedings, seeded_at, _elapsed
    seed, outside, seedings, seeded_at, _elapsed = new_seed, 0, 0, None, 0
    for number, generator in enumerate(generators):
        _set_seed(generator, new_seed + (number << 64))
        vars(generator)["gauss_next"] = None
    if library:
        library.restart(new_seed)


def trace() -> int:
    """A digest of the draws since `restart`, 0 if there were none. It draws too, so ask only once."""
    own = 0
    for number, generator in enumerate(generators):
        _set_seed(_twin, seed + (number << 64))
        own += _next_bits(generator, 60) ^ _next_bits(_twin, 60)
    return outside + own + (library.trace() if library else 0)


def drew_on_import() -> bool:
    """Seeding is no draw, since each call seeds those generators again."""
    drew = any(_state_of(generator)[0] != _UNTOUCHED for generator in generators)
    return drew or outside > seedings or bool(library and library.trace())


def _urandom(length: int) -> bytes:
    global outside
    outside += 1
    return hashlib.shake_128(b"%d/%d" % (seed, outside)).digest(length)


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    global seeded_at, seedings
    if importing and self not in generators and len(generators) < 16:
        generators.append(self)
    if a is None:
        a, seedings = _urandom(16), seedings + (self in generators)
    else:
        seeded_at = seeded_at or student_line() or 1
    _seed_generator(self, a, version)


def _nanoseconds() -> int:
    global outside, _elapsed
    outside += 1
    _elapsed += 1_000_003
    return 10**18 + seed * 7_919_000_003 % 10**18 + _elapsed


def _sleep(seconds: float) -> None:
    global _elapsed
    _elapsed += int(seconds * 1e9)


class _Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Any:
        return cls.fromtimestamp(time.time(), tz)


def install() -> None:
    random.Random.seed = _seed  # type: ignore[method-assign]
    random.seed = generators[0].seed
    for module, name in ((random, "_urandom"), (os, "urandom"), (sys.modules["posix"], "urandom")):
        setattr(module, name, _urandom)
    for clock in CLOCKS:
        for name, read in ((f"{clock}_ns", _nanoseconds), (clock, lambda: _nanoseconds() / 1e9)):
            setattr(time, name, BuiltIn(read, "time", name))
    time.sleep = _sleep  # type: ignore[assignment]
    datetime.datetime = _Datetime  # type: ignore[misc]
