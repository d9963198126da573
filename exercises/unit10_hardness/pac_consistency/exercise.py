from itertools import combinations, product

from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function
from reference.learning import has_consistent_dnf, sample_from_graph

from ..formulas import bits
from ..graphs import SIX_VERTICES
from .learners import answering, fit, with_worst_learner

SURE = 1e-9  # a δ at which a false no practically never happens
ODD, EVEN = ([x for x in product((0, 1), repeat=3) if sum(x) % 2 == parity] for parity in (1, 0))
K4 = sample_from_graph(4, list(combinations(range(4), 2)))
JUNK = [[[-1], [-2], [-3], [-4]], None, "no idea", [[-1], 2, [-3]], [[-1], [9], [0]], [[-1], ["x"], [None]]]
FOUR_TERMS = [[i if bit else -i for i, bit in enumerate(x, 1)] for x in ODD]
SLACK = "A 3-term DNF fits. The learner is wrong as often and as badly as your `draw`, ε and δ allow."


def sample(rng: Draws, n: int) -> Arguments:
    """Where nothing fits, the learner's terms fit all but one example, if they can."""
    labels = dict(rng.list(lambda: (bits(rng, n), rng.randrange(2)), n * n + 1))
    positives, negatives = ([x for x in labels if labels[x] == label] for label in (1, 0))
    terms = fit(positives, negatives) or fit(positives[1:], negatives) or fit(positives, [])
    return positives, negatives, answering(terms), SURE


exercise = Exercise(
    Function(
        has_consistent_dnf,
        Correct(
            "Says yes just when the learner's terms fit",
            35,
            inputs=sample,
            examples=[
                *((ODD, EVEN, answering(terms), SURE) for terms in (FOUR_TERMS[1:], FOUR_TERMS[:3], [[1], [2], [3]])),
                (*K4, answering([[3, 4], [1, 2, 4], [1, 2, 3]]), SURE),
                ([(0, 1), (1, 1)], [], answering([[1], [], [-2]]), SURE),
            ],
            up_to=5,
            seeds=1,
            hint="Do not trust the learner: test its terms on every positive and every negative example.",
        ),
        Correct(
            "Is not fooled by an answer that is no 3-term DNF",
            15,
            examples=[(ODD, EVEN, answering(FOUR_TERMS), SURE), *((*K4, answering(junk), SURE) for junk in JUNK)],
            seeds=1,
            hint="First check that the answer is a list of at most three lists, of ints ±1 to ±n.",
        ),
        ErrorRate(
            "Says a false no with probability at most δ",
            50,
            cases=lambda rng: [
                Case(with_worst_learner(ODD[:2], EVEN[:2], 0.1), SLACK),
                Case(with_worst_learner(*sample_from_graph(6, SIX_VERTICES), 0.2), SLACK),
                Case(with_worst_learner(ODD[:1], EVEN + ODD[1:], 0.01), SLACK),
            ],
            bound=lambda positives, negatives, learner, delta: delta,
            worse=lambda positives, negatives, learner, delta: 2 * delta + 0.03,
            event="a false no",
            hint="Draw from both the positives and the negatives, and pass δ to the learner. "
            "An ε of 1/|S| allows one mistake.",
        ),
        expect=lambda positives, negatives, learner, delta: fit(positives, negatives) is not None,
    ),
    order=4,
    difficulty=2,
)
