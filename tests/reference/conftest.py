import random
from fractions import Fraction

import pytest


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)


@pytest.fixture
def chance(monkeypatch):
    """The exact probability that a run returns true, over every sequence of `random.randrange` draws."""

    class Unscripted(Exception):
        pass

    def chance(run, script=()):
        draws = iter(script)

        def randrange(*bounds):
            if (draw := next(draws, None)) is None:
                raise Unscripted(range(*bounds))
            return draw

        try:
            with monkeypatch.context() as patch:
                patch.setattr(random, "randrange", randrange)
                return Fraction(bool(run()))
        except Unscripted as unscripted:
            (options,) = unscripted.args
        return sum(chance(run, (*script, draw)) for draw in options) / len(options)

    return chance
