"""Independent streams of chance from one seed."""

from collections.abc import Iterator
from hashlib import blake2b
from random import Random

DEFAULT_SEED = 1


def derive(seed: int, *purpose: object) -> int:
    """A seed for one purpose, from which neither `seed` nor any other purpose's can be worked out."""
    return int.from_bytes(blake2b(repr((seed, *purpose)).encode(), digest_size=16).digest())


def call_seeds(seed: int) -> Iterator[int]:
    """Seeds for the guest's `random`, short enough to type."""
    generator = Random(seed)
    while True:
        yield generator.getrandbits(32)
