from grader.authoring import AtMost, Correct, ErrorRate, Exercise, Function, Growth, Mean, constant
from reference.sampling import estimate, sample_size

from . import targets
from .targets import DELTA, IS_EVEN, SMALL, is_share_of_hits, parameters, small_universe, target

exercise = Exercise(
    Function(
        sample_size,
        Correct(
            "Computes the number of samples",
            20,
            inputs=parameters,
            examples=[(0.0025, 0.1, 0.05), (0.5, 0.01, 1e-9), (1e-9, 1, 1e-300), (1, 1e-6, 0.999)],
            hint="Use the natural logarithm of 2/δ, divide by all of ρε², and round up.",
        ),
        verify=targets.is_sample_size,
    ),
    Function(
        estimate,
        Correct(
            "Returns the share of hits among its samples",
            15,
            inputs=small_universe,
            up_to=10,
            count=20,
            hint="Draw with replacement, pass `is_hit` an element and not its position, and divide with `/`.",
        ),
        AtMost(
            "Tests each sample once",
            5,
            examples=[([10, 11], IS_EVEN, 1), (list(range(50)), IS_EVEN, 20), (range(10**9), IS_EVEN, 300)],
            seeds=1,
            limit=lambda universe, is_hit, samples: samples,
            hint="Call `is_hit` once for each draw, and draw `samples` times.",
        ),
        verify=is_share_of_hits,
    ),
    Function(
        estimate,
        Correct(
            "Takes all its samples from any universe",
            5,
            inputs=targets.any_universe,
            examples=[(range(5, 10**9 + 5), 20_000)],
            up_to=500,
            count=6,
            seeds=1,
            hint="Call `is_hit` exactly `samples` times, however large or small the universe is.",
        ),
        driver=targets.tallied,
        verify=targets.agrees_with_tally,
    ),
    Function(
        estimate,
        ErrorRate(
            "Draws its samples independently",
            5,
            cases=targets.sparse_and_dense,
            wrong=targets.looks_dependent,
            event="samples that follow a pattern",
            bound=0.001,
            worse=0.9,
            exact=1,
            hint="Make a new random draw from the whole universe for each sample, with replacement.",
        ),
        driver=targets.spread,
        verify=lambda counts, universe, samples: True,
    ),
    Function(
        estimate,
        ErrorRate(
            "Is within (1 ± ε) of the ratio with probability 1 − δ",
            20,
            cases=targets.large_universes,
            wrong=targets.too_far,
            event="an estimate that is too far off",
            bound=DELTA,
            worse=lambda universe, ratio, samples: 0.5 if samples < 150 else 0.8,
            hint="Draw each sample independently from the whole universe. "
            "Neighbours and regular steps are not independent.",
        ),
        Mean(
            "Is unbiased",
            15,
            cases=lambda rng: SMALL,
            exact=128,
            of=lambda answer, universe, ratio, samples: answer,
            event="mean estimate",
            bound=lambda universe, ratio, samples: ratio,
            worse=lambda universe, ratio, samples: ratio * (0.75 if (len(universe), samples) == (3, 1) else 0.5),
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
