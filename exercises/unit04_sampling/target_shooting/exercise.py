from grader.authoring import AtMost, Correct, ErrorRate, Exercise, Function, Growth, Mean, constant
from reference.sampling import estimate, sample_size

from .targets import DELTA, EPSILON, IS_EVEN, LARGE, SMALL, is_share_of_hits, parameters, small_universe, target

exercise = Exercise(
    Function(
        sample_size,
        Correct(
            "Computes the number of samples",
            20,
            inputs=parameters,
            examples=[(0.0025, 0.1, 0.05), (0.5, 0.01, 1e-9)],
            hint="Use the natural logarithm of 2/δ, divide by all of ρε², and round up.",
        ),
    ),
    Function(
        estimate,
        Correct(
            "Returns the share of hits among its samples",
            20,
            inputs=small_universe,
            up_to=10,
            count=20,
            hint="Draw with replacement, pass `is_hit` an element and not its position, and divide with `/`.",
        ),
        AtMost(
            "Tests each sample once",
            5,
            examples=[([10, 11], IS_EVEN, 1), (list(range(50)), IS_EVEN, 20)],
            limit=lambda universe, is_hit, samples: samples,
            hint="Call `is_hit` once for each draw, and draw `samples` times.",
        ),
        verify=is_share_of_hits,
    ),
    Function(
        estimate,
        ErrorRate(
            "Is within (1 ± ε) of the ratio with probability 1 − δ",
            20,
            cases=lambda rng: LARGE,
            wrong=lambda answer, universe, ratio, samples: not (1 - EPSILON) * ratio <= answer <= (1 + EPSILON) * ratio,
            event="an estimate that is too far off",
            bound=DELTA,
            hint="Draw each sample independently from the whole universe. "
            "Neighbours and regular steps are not independent.",
        ),
        Mean(
            "Is unbiased",
            20,
            cases=lambda rng: SMALL,
            of=lambda answer, universe, ratio, samples: answer,
            event="mean estimate",
            bound=lambda universe, ratio, samples: ratio,
            worse=lambda universe, ratio, samples: ratio * (0.75 if samples == 1 else 0.5),
            high=1,
            hint="Every element must be equally likely, the first and last too. Do not call `random.seed`.",
        ),
        Growth(
            "Takes no longer on a larger universe",
            15,
            bound=constant(),
            families={
                "a range": lambda rng, n: target(n, range(n // 2), 40),
                "a list": lambda rng, n: ([0] * n, *target(n, range(1), 40)[1:]),
            },
            sizes=(1000, 8000, 64000),
            limit=2,
            check_answers=False,
            hint="Do not copy, shuffle or search the universe. `random.choice` needs only its length.",
        ),
    ),
    order=1,
)
