"""An exercise's code may draw from the global generators. That must affect neither the caller nor a later grade."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed the global generators, numpy's too if it is in use, and put them back afterwards."""
    libraries = [random, *([sys.modules["numpy"].random] if "numpy" in sys.modules else [])]  # which loads lazily
    states = [library.getstate() if library is random else library.get_state() for library in libraries]
    for library in libraries:
        library.seed(seed if library is random else seed % 2**32)
    try:
        yield
    finally:
        for library, state in zip(libraries, states, strict=True):
            (library.setstate if library is random else library.set_state)(state)
