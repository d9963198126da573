from grader.authoring import Adversary, Arguments, Correct, Draws, Exercise, Forbid, Function, Growth, Items, linear
from reference.sorting import quickselect

from ..orders import ORDERS, REPEATS, SORTS, as_items, for_the_median


def list_and_rank(rng: Draws, size: int) -> Arguments:
    items = rng.list(lambda: rng.randrange(size), size, 1)
    return Items(items), rng.randint(1, len(items))


exercise = Exercise(
    Function(
        quickselect,
        Forbid("Uses no built-in sort or selection", calls=SORTS, longer_than=5),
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
            families=for_the_median(as_items(ORDERS)),
            sizes=(64, 512, 4096),
            expected=True,
            limit=1.6,
            hint="Sorting does more than is needed. After partitioning, continue in one part only.",
        ),
        Growth(
            "Takes expected O(n) time",
            20,
            bound=linear(),
            families=for_the_median(ORDERS),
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
