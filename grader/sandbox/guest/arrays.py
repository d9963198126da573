"""What the numpy runtime adds to the guest: numpy's modules, and its generators under the grader's seed."""

import importlib
import warnings
from collections.abc import Callable
from typing import Any

import numpy

from grader.sandbox.guest import chance

_MODULES = "char dtypes exceptions fft lib.stride_tricks linalg ma matlib polynomial random rec strings typing"
_BIT_GENERATORS = [getattr(numpy.random, name) for name in ("MT19937", "PCG64", "PCG64DXSM", "Philox", "SFC64")]
_WORDS = 624  # in the state of a Mersenne Twister


class NumpyChance:
    """The global generator, and those that the student's file made on import."""

    def __init__(self) -> None:
        self.generators: list[Any] = [numpy.random.mtrand._rand._bit_generator]
        self.marks: list[int] = []
        self.keys: list[Any] = []  # the words that were dictated to the first generators

    def adopt(self, objects: list[Any]) -> int:
        unused = 0
        for value in objects:
            if isinstance(value, numpy.random.Generator | numpy.random.RandomState):
                bits: Any = value.bit_generator if isinstance(value, numpy.random.Generator) else value._bit_generator
                if bits not in self.generators and _is_numpys(bits):
                    self.generators.append(bits)
                    self.marks.append(_mark(type(bits)(bits.seed_seq)) if bits.seed_seq else _mark(bits))
                    unused += self.marks[-1] == _mark(bits)
        return unused

    def restart(self, seed: int) -> None:
        numpy.random.seed(seed % 2**32)
        for number, bits in enumerate(self.generators[1:]):
            bits.state = type(bits)([seed, number]).state
        self.marks, self.keys = list(map(_mark, self.generators)), []

    def intercept(self) -> None:
        """Give `default_rng` a Mersenne Twister, whose words can be dictated, unless a call sets its own seed."""
        real, shared = numpy.random.default_rng, numpy.random.MT19937(0)
        self.generators.append(shared)

        def default_rng(seed: Any = None) -> Any:
            return real(shared if seed is None or (chance.importing and type(seed) is int) else seed)

        vars(numpy.random).update(default_rng=default_rng)

    def dictate(self, choice: Callable[[int, int, int], int]) -> None:
        """A twister gives out its state word by word, each through a one-to-one map. The last is never 0."""
        for stream, bits in enumerate(self.generators[:2], 1):
            words = [choice(stream, position, 2**32) for position in range(_WORDS - 1)]
            self.keys.append(numpy.array([*words, bits.random_raw() or 1], numpy.uint32))
            bits.state = {"bit_generator": "MT19937", "state": {"key": self.keys[-1], "pos": 0}}
        self.marks = list(map(_mark, self.generators))

    def dictated(self) -> int:
        """The most of those words that one generator has used."""
        states = ((bits.state["state"], key) for bits, key in zip(self.generators, self.keys, strict=False))
        return max((state["pos"] if (state["key"] == key).all() else _WORDS for state, key in states), default=0)

    def trace(self) -> int:
        marks = zip(map(_mark, self.generators), self.marks, strict=True)
        return sum(now % 2**31 + 2**31 for now, before in marks if now != before)


def _is_numpys(bits: Any) -> bool:
    """A subclass's `state` would be the student's code, and it is read after the call."""
    return any(type(bits) is kind for kind in _BIT_GENERATORS)


def _mark(bits: Any) -> int:
    parts = bits.state["state"].values()
    return hash(tuple(part.tobytes() if isinstance(part, numpy.ndarray) else part for part in parts))


def install() -> None:
    with warnings.catch_warnings(action="ignore"):
        for name in _MODULES.split():
            importlib.import_module(f"numpy.{name}")
    sample = numpy.eye(2)  # using these once loads what they load lazily, and gives BLAS its buffers
    repr((numpy.linalg.eigh(sample @ sample), sample.mean(), numpy.median(sample), numpy.unique(sample)))
    chance.library = NumpyChance()
