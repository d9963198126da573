"""Learners that keep the PAC promise: one that ignores its draws, and one that is wrong whenever that is allowed."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from math import ceil, log, sqrt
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


def answering(answer: object, *, fits: bool) -> Box:
    """`fits` is whether some 3-term DNF is consistent with the sample."""
    return Box(lambda rng, draw, epsilon, delta: answer, f"lambda draw, epsilon, delta: {answer!r}", truth=fits)


def unlucky(terms: Formula, allowed: float) -> Callable[[Draw, float, float], Formula | None]:
    """It fails for as long as all its failures together have a probability above `allowed`."""
    luck = 0.0

    def learn(draw: Draw, epsilon: float, delta: float) -> Formula | None:
        nonlocal luck
        luck += log(min(delta, 1))
        return None if luck > log(allowed) + 1e-6 else terms

    return learn


def wary(terms: Formula) -> Callable[[Draw, float, float], Formula | None]:
    """It fails if the draws are plainly not independent: if they go round in a cycle, or avoid or favour repeats.

    Independent draws need not be uniform. They are 8 standard deviations or more from failing.
    """

    def learn(draw: Draw, epsilon: float, delta: float) -> Formula | None:
        drawn = [tuple(draw()[0]) for _ in range(1500)]
        repeats = sum(x == y for x, y in pairwise(drawn))
        usual = sum(times * (times - 1) for times in Counter(drawn).values()) / len(drawn)
        cycles = any(drawn[start : start + 60] == drawn[:60] for start in range(1, len(drawn)))
        return None if cycles or abs(repeats - usual) > 8 * sqrt(usual) else terms

    return learn


def learner(choose: Callable[..., Formula], size: int, least: int) -> Callable[[Draw, float, float], Formula]:
    """Draws until it has seen the whole sample, or all of it that matters, and lets the judge choose the terms."""

    def learn(draw: Draw, epsilon: float, delta: float) -> Formula:
        if not (epsilon > 0 and delta > 0):
            raise ValueError("the learner needs epsilon > 0 and delta > 0")
        seen: Counter[tuple[Example, bool]] = Counter()
        for done in range(max(least, ceil(25 / max(epsilon, 0.005)))):
            example, label = draw()
            seen[tuple(example), bool(label)] += 1
            if len(seen) == size and done >= least:
                break
        return choose(seen.most_common(), float(epsilon), float(delta))

    return learn


def with_worst_learner(positives: list[Example], negatives: list[Example], delta: float, least: int = 0) -> Arguments:
    """The learner fails with all the probability that it is allowed, and mislabels an example if ε lets it.

    It makes at least `least` draws, from which it can tell that an example is far rarer than ε.
    """
    sample = [(x, True) for x in positives] + [(x, False) for x in negatives]

    def choose(rng: Random, counts: list[Any], epsilon: float, risk: float) -> Formula:
        seen, usual = [pair for pair, _ in counts], epsilon * sum(times for _, times in counts)
        if rng.random() < risk or not seen or not set(seen) <= set(sample):
            return [_NEVER] * 3
        is_rare = epsilon >= 1 / len(seen) or counts[-1][1] < usual - 6 * sqrt(usual)
        cheap = [pair for pair in sample if pair not in seen] + seen[-1:] * is_rare
        for labels in [*({**dict(seen), x: not label} for x, label in cheap), dict(seen)]:
            if terms := fit([x for x in labels if labels[x]], [x for x in labels if not labels[x]]):
                return terms
        return [_NEVER] * 3

    box = Box(choose, f"lambda *seen: {fit(positives, negatives)}")
    return positives, negatives, InGuest(learner, box, len(sample), least), delta
