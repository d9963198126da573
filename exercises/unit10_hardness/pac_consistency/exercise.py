from itertools import product

from grader.authoring import Case, Correct, ErrorRate, Exercise, Function, Randomized, Relies
from reference.learning import has_consistent_dnf, sample_from_graph

from ..graphs import SIX_VERTICES
from .learners import answering, with_worst_learner
from .samples import K4, SLACK, SURE, bad_luck, four_terms, lopsided, misleading, needs_independence, sample

ODD, EVEN = ([x for x in product((0, 1), repeat=3) if sum(x) % 2 == parity] for parity in (1, 0))
JUNK = [[[-1], [-2], [-3], [-4]], None, "no idea", [[-1], 2, [-3]], [[-1], [9], [0]], [[-1], ["x"], [None]]]
FOUR_TERMS = [[i if bit else -i for i, bit in enumerate(x, 1)] for x in ODD]

exercise = Exercise(
    Function(
        has_consistent_dnf,
        Relies(
            "Takes its formula from the learner",
            misleading=misleading,
            hint="If the learner's terms do not fit, the answer is `False`.",
        ),
        Correct(
            "Says yes just when the learner's terms fit",
            35,
            inputs=sample,
            examples=[
                *((ODD, EVEN, answering(terms, fits=False), SURE) for terms in (FOUR_TERMS[1:], FOUR_TERMS[:3])),
                (*K4, answering([[3, 4], [1, 2, 4], [1, 2, 3]], fits=False), SURE),
                ([(0, 1), (1, 1)], [], answering([[1], [], [-2]], fits=True), SURE),
            ],
            up_to=40,
            seeds=1,
            hint="Do not trust the learner: test its terms on every positive and every negative example.",
        ),
        Correct(
            "Is not fooled by an answer that is no 3-term DNF",
            15,
            inputs=four_terms,
            examples=[(*K4, answering(junk, fits=False), SURE) for junk in JUNK],
            up_to=37,
            count=6,
            seeds=1,
            hint="First check that the answer is a list of at most three lists, of ints ±1 to ±n.",
        ),
        Correct(
            "Does not give up while the learner may still fail",
            10,
            inputs=bad_luck,
            up_to=100,
            count=8,
            seeds=1,
            hint="Pass δ to the learner, or call it until all its failures together have probability at most δ.",
        ),
        ErrorRate(
            "Says a false no with probability at most δ",
            35,
            cases=lambda rng: [
                Case(with_worst_learner(ODD[:2], EVEN[:2], 0.1), SLACK),
                Case(with_worst_learner(*sample_from_graph(6, SIX_VERTICES), 0.2), SLACK),
                *lopsided(rng),
                needs_independence(rng),
            ],
            bound=lambda positives, negatives, learner, delta: delta,
            worse=lambda positives, negatives, learner, delta: 2 * delta + 0.1 if delta >= 0.1 else 0.85,
            event="a false no",
            hint="Draw from both the positives and the negatives, and pass δ to the learner. "
            "An ε of 1/|S| allows one mistake.",
        ),
        Randomized("Draws its examples at random", 5, cases=lambda rng: lopsided(rng)[:1]),
        expect=lambda positives, negatives, learner, delta: learner is None or learner.truth,
    ),
    order=4,
    difficulty=2,
    accepted=["range:has_consistent_dnf.*tives"],  # the statement stops at 30 examples
)
