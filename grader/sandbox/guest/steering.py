"""Random choices that the judge dictates, or that are left unknown to see whether the call uses them."""

import random
import secrets
import sys
from collections.abc import Callable
from hashlib import shake_128
from math import log2
from operator import index
from typing import Any, NoReturn

from grader.sandbox.guest import chance, unknown
from grader.sandbox.guest.frames import student_line
from grader.sandbox.guest.patching import BuiltIn
from grader.sandbox.guest.protocol import MOST_STEERED, Steered, Steering
from grader.sandbox.guest.walking import Lost

_steering: Steering | None = None  # None while the file loads, and in an ordinary call
_fixed: dict[int, random.Random] = {}  # by id, the generators that this call gave a seed of its own
_count = 0
_bits = 0.0
_seedings = 0  # from the system's entropy
_by_chance = False  # a seed of the call's own was taken for a random one
_lost = False


def restart(steering: Steering | None) -> None:
    global _steering, _count, _bits, _seedings, _by_chance, _lost
    _steering, _count, _bits, _seedings, _by_chance, _lost = steering, 0, 0.0, 0, False, False
    _fixed.clear()
    unknown.restart()
    if steering and not steering.unknown and chance.library:
        chance.library.dictate(lambda stream, position, ways: _choice(steering, stream, position, ways))


def report() -> Steered | None:
    """None if the call was not steered, or could not be."""
    if not _steering or _lost or unknown.used or (_steering.unknown and chance.outside > _seedings):
        return None
    if library := chance.library:
        return Steered(max(_count, library.dictated()), _bits, library.trace())
    return Steered(_count, _bits, 0)


def _give_up(*_: Any) -> NoReturn:
    global _lost
    _lost = True
    raise Lost


def _choice(steering: Steering, stream: int, position: int, ways: int) -> int:
    if position >= len(steering.tries) and steering.rest is not None:
        return ways * steering.rest >> 64
    attempt = steering.tries[position] if position < len(steering.tries) else 0
    label = b"%d/%d/%d/%d" % (chance.seed, stream, position, attempt)
    return int.from_bytes(shake_128(label).digest(ways.bit_length() // 8 + 17)) % ways


def _below(ways: int) -> Any:
    global _count, _bits
    assert _steering
    if ways <= 1:
        return 0
    _count, _bits = _count + 1, _bits + log2(ways)
    if _steering.unknown:
        return unknown.Unknown()
    return _choice(_steering, 0, _count - 1, ways) if _count <= MOST_STEERED else _give_up()


def _bytes(length: int) -> Any:
    number = _below(1 << 8 * index(length))
    return number.to_bytes(length) if type(number) is int else number


def _steered(real: Callable[..., Any], steered: Callable[..., Any]) -> Callable[..., Any]:
    def method(self: random.Random, *arguments: Any, **keywords: Any) -> Any:
        if _steering and id(self) not in _fixed:
            return steered(*arguments, **keywords)
        return real(self, *arguments, **keywords)

    return method


def _seeding(real: Callable[..., None]) -> Callable[..., None]:
    """A seed that the call sets is obeyed, unless it is its only one and may have come from a draw or a clock."""

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        global _seedings, _by_chance
        if _steering and a is None:
            _seedings += 1
            _fixed.pop(id(self), None)
        elif _steering:
            if _by_chance:
                _give_up()
            if not _steering.unknown and not _fixed and (_count or chance.outside) and student_line():
                _by_chance = True
            else:
                _fixed[id(self)] = self
        real(self, a, version)

    return seed


def _clock(real: Callable[[], Any]) -> Callable[[], Any]:
    return lambda: unknown.Unknown() if _steering and _steering.unknown else real()


def install() -> None:
    """Call this before the student's file runs, so that `from random import ...` gets these too."""
    methods: dict[str, Callable[..., Any]] = {
        "_randbelow": lambda n: _below(index(n)),
        "getrandbits": lambda k: _below(1 << index(k)),
        "random": lambda: _below(2**53) / 2**53,
        "randbytes": lambda n: _bytes(n),
        "getstate": _give_up,  # to draw the same again
        "setstate": _give_up,
    }
    for name, method in methods.items():
        for kind in (random.SystemRandom, random.Random):
            setattr(kind, name, _steered(getattr(kind, name), method))
    random.Random.seed = _seeding(random.Random.seed)  # type: ignore[method-assign]
    vars(random).update({name: getattr(random._inst, name) for name in (*methods, "seed")})
    system = random.SystemRandom()
    vars(secrets).update(randbits=system.getrandbits)
    vars(sys.modules["os"]).update(urandom=system.randbytes)  # an import here would give a sealed copy
    clocks = vars(sys.modules["time"])
    for name in chance.CLOCKS:
        clocks.update({clock: BuiltIn(_clock(clocks[clock]), "time", clock) for clock in (name, f"{name}_ns")})
    if chance.library:
        chance.library.intercept()
