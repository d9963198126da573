"""Random choices that follow a script, so that the judge can walk through every sequence of them."""

import random
import secrets
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NoReturn

from grader.sandbox.guest.protocol import Fork

MAX_DRAWS = 64

_script: Sequence[int] = ()
forks: list[Fork] = []  # each draw so far
lost = False  # a draw was used in a way that a script cannot follow


class Lost(BaseException):
    """Ends the run early. Catching it does not help, since `lost` stays set."""


def restart(script: Sequence[int]) -> None:
    global _script, lost
    _script, lost = script, False
    forks.clear()


def _give_up(*_: Any) -> NoReturn:
    global lost
    lost = True
    raise Lost


def _fork(ways: Fork) -> int:
    position = len(forks)
    if position == MAX_DRAWS:
        _give_up()
    forks.append(ways)
    return _script[position] if position < len(_script) else 0


class _Uniform:
    """What `random()` returns: an interval that narrows with each comparison. Any other use gives up."""

    def __init__(self) -> None:
        self.low, self.high = Fraction(0), Fraction(1)

    def __lt__(self, threshold: Any) -> bool:
        if not isinstance(threshold, int | float | Fraction) or threshold != threshold:
            _give_up()
        if not self.low < threshold < self.high:
            return threshold >= self.high
        cut = Fraction(threshold)
        below = _fork((cut - self.low) / (self.high - self.low)) == 0
        self.low, self.high = (self.low, cut) if below else (cut, self.high)
        return below

    def __gt__(self, threshold: Any) -> bool:
        return not self < threshold

    __le__, __ge__ = __lt__, __gt__
    __getattr__ = _give_up


ARITHMETIC = ("add", "sub", "mul", "truediv", "floordiv", "mod", "divmod", "pow")
OTHER_USES = "eq ne hash bool int float index round trunc floor ceil abs neg pos repr str format reduce_ex"
for _name in (*ARITHMETIC, *(f"r{name}" for name in ARITHMETIC), *OTHER_USES.split()):
    setattr(_Uniform, f"__{_name}__", _give_up)


def install() -> None:
    """Call this before the student's file runs, so that `from random import ...` gets these too."""
    weighted, sample = random.Random.choices, random.Random.sample

    def choices(self: Any, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> Any:
        if weights is None and cum_weights is None:
            return [self.choice(population) for _ in range(k)]
        return weighted(self, population, weights, cum_weights=cum_weights, k=k)

    def sample_from_pool(self: Any, population: Any, k: int, *, counts: Any = None) -> Any:
        if counts is not None or not isinstance(population, Sequence) or not 0 <= k <= len(population) < 4096:
            return sample(self, population, k, counts=counts)
        pool = list(population)
        return [pool.pop(_fork(len(pool))) for _ in range(k)]

    methods = {
        "_randbelow": lambda _, n: _fork(n),
        "getrandbits": lambda _, bits: _fork(1 << bits),
        "random": lambda _: _Uniform(),
        "choices": choices,
        "sample": sample_from_pool,
    }
    for name, method in methods.items():
        setattr(random.Random, name, method)
        setattr(random.SystemRandom, name, method)
        setattr(random, name, getattr(random._inst, name))
    vars(secrets).update(randbits=random.getrandbits)
