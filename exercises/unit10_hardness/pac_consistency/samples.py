"""Samples of up to 30 examples, with and without a consistent 3-term DNF."""

from itertools import combinations

from grader.authoring import Arguments, Case, Draws, InGuest
from reference.learning import Example, accepts, sample_from_graph

from ..formulas import Formula, bits
from .learners import answering, fit, unlucky, wary, with_worst_learner

SURE = 1e-9  # a δ at which a false no practically never happens
K4 = sample_from_graph(4, list(combinations(range(4), 2)))  # nothing fits, until any one example is left out
SLACK = "A 3-term DNF fits. The learner is wrong as often and as badly as your `draw`, ε and δ allow."

Labels = dict[Example, bool]


def _split(labels: Labels) -> tuple[list[Example], list[Example]]:
    return [x for x in labels if labels[x]], [x for x in labels if not labels[x]]


def _small(rng: Draws, n: int) -> Arguments:
    """Where nothing fits, the learner's terms fit all but one example, if they can."""
    positives, negatives = _split(dict(rng.list(lambda: (bits(rng, n), rng.randrange(2) == 1), n * n + 1)))
    terms = fit(positives, negatives)
    answer = terms or fit(positives[1:], negatives) or fit(positives, [])
    return positives, negatives, answering(answer, fits=terms is not None), SURE


def _satisfying(rng: Draws, n: int, term: list[int]) -> Example:
    free = rng.getrandbits(n)
    return tuple(1 if i in term else 0 if -i in term else free >> i - 1 & 1 for i in range(1, n + 1))


def _all_but_one(rng: Draws, n: int, size: int, label: bool) -> tuple[list[tuple[Example, bool]], Example, Formula]:
    """A sample, an example with which nothing would fit if it had `label`, and terms that fit the sample.

    Four of the variables hold the sample of K4. Most of the other examples have `label`.
    """
    places, base = rng.sample(range(n), 4), bits(rng, n)

    def lifted(x: Example) -> Example:
        return tuple(base[i] ^ x[places.index(i)] if i in places else base[i] for i in range(n))

    core = {x: x in K4[0] for x in (*K4[0], *K4[1])}
    del core[(left_out := rng.choice(K4[not label]))]
    sign = [-1 if base[place] else 1 for place in places]
    terms = [
        [(places[abs(i) - 1] + 1) * sign[abs(i) - 1] * i // abs(i) for i in term] for term in fit(*_split(core)) or []
    ]
    others = [_satisfying(rng, n, rng.choice(terms) if label else []) for _ in range(size - 9)]
    examples = sorted({*map(lifted, core), *others} - {lifted(left_out)})
    return [(x, accepts(terms, x)) for x in examples], lifted(left_out), terms


def sample(rng: Draws, n: int) -> Arguments:
    """Above 5 variables, the learner's terms fit, or they mislabel one example, which may be anywhere."""
    if n <= 5:
        return _small(rng, n)
    fits, label = rng.randrange(3) == 0, rng.randrange(2) == 1
    pairs, example, terms = _all_but_one(rng, n, rng.choice((29, rng.randint(9, 29))), label)
    pairs.insert(rng.choice((0, rng.randint(0, 29), 29)), (example, accepts(terms, example) if fits else label))
    return *_split(dict(pairs)), answering(terms, fits=fits), SURE


def four_terms(rng: Draws, size: int) -> Arguments:
    """Nothing fits but the learner's four terms."""
    pairs, example, terms = _all_but_one(rng, size + 3, min(size + 8, 29), True)
    fourth = [i if bit else -i for i, bit in enumerate(example, 1)]
    return *_split(dict(pairs) | {example: True}), answering([*terms, fourth], fits=False), SURE


def misleading(rng: Draws) -> Arguments:
    pairs, _, _ = _all_but_one(rng, 10, rng.randint(16, 24), False)
    return *_split(dict(pairs)), answering(rng.choice((None, [[1, -1], [2, -2], [3, -3]])), fits=True), 0.01


def bad_luck(rng: Draws, size: int) -> Arguments:
    pairs, _, terms = _all_but_one(rng, 6, rng.randint(9, 29), False)
    delta = rng.uniform(1, 9) / 10**size
    return *_split(dict(pairs)), InGuest(unlucky, terms, delta), delta


def needs_independence(rng: Draws) -> Case:
    """Three positives, each with a term of its own, and three negatives."""
    examples = [tuple(number >> i & 1 for i in range(8)) for number in rng.sample(range(256), 6)]
    positives, negatives = examples[:3], examples[3:]
    about = "A 3-term DNF fits. The learner finds it, unless the results of your `draw` depend on each other."
    return Case((positives, negatives, InGuest(wary, fit(positives, negatives)), 0.001), about)


def lopsided(rng: Draws) -> list[Case]:
    """30 examples, of which one is negative or one is positive. Terms can mislabel any one of the others alone."""
    base = bits(rng, 29)
    one, many = [base], [tuple(bit ^ (i == j) for i, bit in enumerate(base)) for j in range(29)]
    far = [tuple(1 - bit for bit in base)]
    return [
        Case(with_worst_learner(many, far, 0.001), SLACK),
        Case(with_worst_learner(one, many, 0.001, 4000), SLACK),
    ]
