from collections.abc import Callable

from grader.authoring import (
    Adversary,
    Arguments,
    Behaves,
    Bound,
    Correct,
    Draws,
    Exercise,
    Forbid,
    Function,
    Growth,
    Items,
    n_log_n,
)
from reference.sorting import quicksort

from ..orders import COUNTED, REPEATS, SORTS, TIMED, as_items
from .pivots import partitions


def shuffled(n: int) -> Callable[[Draws], Arguments]:
    return lambda rng: (Items(rng.sample(range(n), n), logged=True),)


exercise = Exercise(
    Function(
        quicksort,
        Forbid("Uses no built-in sort", calls=SORTS, longer_than=5),
        Behaves(
            "Partitions around a pivot",
            case=[shuffled(256), shuffled(512)],  # as the check on comparisons has them, so that they look alike
            holds=partitions,
            otherwise="It sorts, but not like QuickSort: a pivot should be compared with every item of its part.",
        ),
        Correct(
            "Sorts every list",
            40,
            inputs=lambda rng, size: (Items(rng.list(lambda: rng.randrange(size), size)),),
            up_to=60,
            hint="Check where the pivot and its copies end up, and that each recursive call gets a shorter list.",
        ),
        Growth(
            "Takes expected O(n log n) time",
            25,
            bound=n_log_n(),
            families=TIMED,
            sizes=(256, 512, 2048),
            expected=True,
            limit=1.8,  # with a quick method for short parts, the cost starts far below its final curve
            hint="Choose the pivot with `random`. "
            "If you already do, look for hidden work: `in` on a list, slices, `a + b`.",
        ),
        Growth(
            "Makes expected O(n log n) comparisons",
            10,
            meter="comparisons",
            bound=n_log_n(),
            theory=Bound("2(n+1)Hₙ − 4n", lambda n: 2 * (n + 1) * sum(1 / k for k in range(1, n + 1)) - 4 * n),
            families=as_items(COUNTED),
            sizes=(128, 256, 512),
            expected=True,
            limit=1.9,
            cap=20,
            hint="One pass over a part of the list is enough to partition it.",
        ),
        Adversary("Has no bad input", 15, hint="Choose the pivot with `random`. Any other choice can be predicted."),
        Growth(
            "Stays fast when items repeat",
            10,
            bound=n_log_n(),
            families=as_items(REPEATS),
            sizes=(64, 256, 1024),
            expected=True,
            cap=60,
            hint="If all copies of the pivot go to one side, that side hardly shrinks. Make three parts: <, = and >.",
        ),
        expect=sorted,
        in_place=True,
    ),
    order=1,
)
