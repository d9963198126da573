from collections import Counter
from typing import Any

from grader.authoring import Adversary, Behaves, Bound, Correct, Exercise, Forbid, Function, Growth, Items, n_log_n
from reference.sorting import quicksort

from ..orders import ORDERS, REPEATS, SORTS


def has_pivot(observed: dict[str, Any]) -> bool:
    """The first three pivots are each compared with many items. In merge sort or heap sort, no item is."""
    partners = Counter(item for pair in set(map(frozenset, observed["pairs"])) for item in pair)
    return sum(count >= 256 // 6 for count in partners.values()) >= 3


exercise = Exercise(
    Function(
        quicksort,
        Forbid("Uses no built-in sort", calls=SORTS, longer_than=5),
        Behaves(
            "Partitions around a pivot",
            case=lambda rng: (Items(rng.sample(range(256), 256), logged=True),),
            holds=has_pivot,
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
            families=ORDERS,
            sizes=(128, 512, 2048),
            expected=True,
            hint="Choose the pivot with `random`. "
            "If you already do, look for hidden work: `in` on a list, slices, `a + b`.",
        ),
        Growth(
            "Makes expected O(n log n) comparisons",
            10,
            meter="comparisons",
            bound=n_log_n(),
            theory=Bound("2(n+1)Hₙ − 4n", lambda n: 2 * (n + 1) * sum(1 / k for k in range(1, n + 1)) - 4 * n),
            families={"random input": lambda rng, n: (Items(rng.sample(range(n), n)),)},
            sizes=(64, 256, 1024),
            expected=True,
            hint="One pass over a part of the list is enough to partition it.",
        ),
        Adversary("Has no bad input", 15, hint="Choose the pivot with `random`. Any other choice can be predicted."),
        Growth(
            "Stays fast when items repeat",
            10,
            bound=n_log_n(),
            families=REPEATS,
            sizes=(64, 256, 1024),
            expected=True,
            cap=200,
            hint="If all copies of the pivot go to one side, that side hardly shrinks. Make three parts: <, = and >.",
        ),
        expect=sorted,
        in_place=True,
    ),
    order=1,
)
