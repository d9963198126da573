"""Learners that keep the PAC promise: one that ignores its draws, and one that is wrong whenever that is allowed."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import ceil
from random import Random
from typing import Any

from grader.authoring import Arguments, Box, InGuest
from reference.learning import Draw, Example, accepts

from ..formulas import Formula

_NEVER = [1, -1]


@lru_cache(maxsize=1024)
def _terms(positives: frozenset[Example], negatives: frozenset[Example]) -> Formula | None:
    """Divides the positives among three terms. Each term keeps the literals that its positives agree on."""

    def extend(terms: Formula, rest: list[Example]) -> Formula | None:
        if not rest:
            return terms + [_NEVER] * (3 - len(terms))
        true = [i if bit else -i for i, bit in enumerate(rest[0], 1)]
        for place, term in enumerate([*terms, true][:3]):
            wider = [*terms[:place], [x for x in term if x in true], *terms[place + 1 :]]
            is_sound = not any(accepts([wider[place]], x) for x in negatives)
            if is_sound and (found := extend(wider, [x for x in rest if not accepts(wider, x)])):
                return found
        return None

    return extend([], sorted(positives))


def fit(positives: list[Example], negatives: list[Example]) -> Formula | None:
    """Three consistent terms, or None."""
    return _terms(frozenset(positives), frozenset(negatives))


def answering(answer: object) -> Box:
    return Box(lambda rng, draw, epsilon, delta: answer, f"lambda draw, epsilon, delta: {answer!r}")


def learner(choose: Callable[..., Formula], size: int) -> Callable[[Draw, float, float], Formula]:
    """Draws until it has seen the whole sample, or all of it that matters, and lets the judge choose the terms."""

    def learn(draw: Draw, epsilon: float, delta: float) -> Formula:
        if not (epsilon > 0 and delta > 0):
            raise ValueError("the learner needs epsilon > 0 and delta > 0")
        seen: Counter[tuple[Example, bool]] = Counter()
        for _ in range(ceil(25 / max(epsilon, 0.005))):
            example, label = draw()
            seen[tuple(example), bool(label)] += 1
            if len(seen) == size:
                break
        return choose([pair for pair, _ in seen.most_common()], float(epsilon), float(delta))

    return learn


def with_worst_learner(positives: list[Example], negatives: list[Example], delta: float) -> Arguments:
    """The learner fails with all the probability that it is allowed, and mislabels an example if ε lets it."""
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]

    def choose(rng: Random, seen: list[Any], epsilon: float, risk: float) -> Formula:
        if rng.random() < risk or not seen or not set(seen) <= set(sample):
            return [_NEVER] * 3
        cheap = [pair for pair in sample if pair not in seen] + seen[-1:] * (epsilon >= 1 / len(seen))
        for labels in [*({**dict(seen), x: not label} for x, label in cheap), dict(seen)]:
            if terms := fit([x for x in labels if labels[x]], [x for x in labels if not labels[x]]):
                return terms
        return [_NEVER] * 3

    box = Box(choose, f"lambda *seen: {fit(positives, negatives)}")
    return positives, negatives, InGuest(learner, box, len(sample)), delta
