from typing import Any

from grader.authoring import (
    Adversary,
    Arguments,
    Behaves,
    Correct,
    Draws,
    Exercise,
    Forbid,
    Function,
    Growth,
    Items,
    linear,
)
from reference.sorting import quickselect

from ..orders import COUNTED, REPEATS, SORTS, TIMED, as_items, distinct, for_the_median

WATCHED = 512


def list_and_rank(rng: Draws, size: int) -> Arguments:
    items = rng.list(lambda: rng.randrange(size), size, 1)
    return Items(items), rng.randint(1, len(items))


def any_rank(rng: Draws, n: int) -> Arguments:
    return rng.choices(distinct(rng, n // 2), k=n), rng.randint(1, n)


def leaves_unsorted(observed: dict[str, Any]) -> bool:
    """Any sort must compare each value with the next one, and sorting up to the median does so for half of them."""
    return len({min(a, b) for a, b in observed["pairs"] if abs(a - b) == 1}) < 0.45 * WATCHED


exercise = Exercise(
    Function(
        quickselect,
        Forbid("Uses no built-in sort or selection", calls=SORTS, longer_than=5),
        Behaves(
            "Selects without sorting",
            case=lambda rng: (Items(rng.sample(range(WATCHED), WATCHED), logged=True), WATCHED // 2),
            holds=leaves_unsorted,
            otherwise="To find the median, it put half of the list or more in order. Continue in one part only.",
        ),
        Correct(
            "Finds the k-th smallest item",
            40,
            inputs=list_and_rank,
            up_to=60,
            tiny=120,
            hint="When you go to the right of the pivot, subtract from k the number of items that you discard.",
        ),
        Growth(
            "Makes expected O(n) comparisons",
            20,
            meter="comparisons",
            bound=linear(),
            families=for_the_median(as_items(COUNTED)),
            sizes=(96, 512, 4096),  # from above 64, where a right solution may still sort
            expected=True,
            limit=1.6,
            hint="After partitioning, continue in one part only, and never look at the other items again.",
        ),
        Growth(
            "Takes expected O(n) time",
            20,
            bound=linear(),
            families=for_the_median(TIMED),
            untimed={"repeated items and any rank": any_rank},
            sizes=(256, 1024, 4096),
            expected=True,
            limit=1.6,
            hint="Choose the pivot with `random`. "
            "If you already do, look for hidden work: `in` on a list, slices, `a + b`.",
        ),
        Adversary(
            "Has no bad input",
            10,
            arguments=lambda items: (items, (len(items) + 1) // 2),
            limit=3,
            hint="Choose the pivot with `random`. Any other choice can be predicted.",
        ),
        Growth(
            "Stays fast when items repeat",
            10,
            bound=linear(),
            families=for_the_median(as_items(REPEATS)),
            sizes=(64, 256, 1024),
            expected=True,
            limit=2,
            hint="If all copies of the pivot go to one side, that side hardly shrinks. Make three parts: <, = and >.",
        ),
        expect=lambda items, k: sorted(items)[k - 1],
        returns=int,
    ),
    order=2,
)
