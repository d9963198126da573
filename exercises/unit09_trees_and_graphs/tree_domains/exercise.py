from collections.abc import Callable, Mapping
from typing import Any

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear
from reference.trees import frontier, is_full, is_perfect, is_ranked, is_tree_domain

from ..shapes import comb, perfect, star
from . import large
from .near_misses import addresses, any_tree, nearly_a_domain, nearly_full, nearly_perfect, nearly_ranked, ranked

Families = Mapping[str, Callable[[Draws, int], Arguments]]

SHAPES = [(comb(201, "LR"),), (("f", [star(3), star(1)]),), (("f", [star(3), star(3), star(3)]),)]


def in_linear_time(
    model: Callable[..., Any], correct: Correct, timed: Families, untimed: Families | None = None
) -> Function:
    growth = Growth(
        "Takes O(n) time",
        6,
        bound=linear(),
        families=timed,
        untimed=untimed,
        sizes=(255, 1023, 4095),
        smallest=15,
        limit=2,  # allows a logarithmic factor
        hint="Do a fixed amount of work for each node. Look things up in a set, extend one list instead of adding "
        "lists, and use a deque as the queue. Of a node's left siblings, only the nearest needs checking.",
    )
    return Function(model, correct, growth)


exercise = Exercise(
    in_linear_time(
        is_tree_domain,
        Correct(
            "Recognises tree domains",
            14,
            inputs=nearly_a_domain,
            examples=[(addresses(star(11)),), ([(), (1,), (2,), (1, 1), (2, 2)],), ([(), (1,), (1, 1, 1)],)],
            hint="The root must be there. Any other address needs its parent and, unless it ends in 1, a left sibling.",
        ),
        {"a wide tree": large.domain},
        {"a wide tree with a gap": large.domain_with_a_gap, "a wide tree with an orphan": large.domain_with_an_orphan},
    ),
    in_linear_time(
        is_ranked,
        Correct(
            "Recognises ranked trees",
            14,
            inputs=nearly_ranked,
            examples=[(comb(201, "LR"), {"f": 2, "a": 0}), (("f", [star(2), star(1)]), {"f": 2, "a": 0})],
            hint="Check every node, the leaves too. A label without a rank makes the answer False.",
        ),
        {"a wide tree": lambda rng, n: ranked(large.wide(rng, n))},
        {
            "a wide tree with one wrong label": lambda rng, n: large.misranked(rng, n, last=False),
            "a wide tree whose last label has no rank": lambda rng, n: large.misranked(rng, n, last=True),
        },
    ),
    in_linear_time(
        frontier,
        Correct(
            "Lists the leaves from left to right",
            14,
            inputs=any_tree,
            count=24,
            examples=SHAPES,
            hint="Go depth first, and keep repeated labels. A stack gives back the children in reverse.",
        ),
        {"a wide tree": lambda rng, n: (large.wide(rng, n),)},
    ),
    in_linear_time(
        is_full,
        Correct(
            "Recognises full trees",
            14,
            inputs=nearly_full,
            examples=SHAPES,
            hint="Look at every node: one child is too few, and three are too many.",
        ),
        {"a full tree": lambda rng, n: (large.full(rng, n),)},
        {
            "a full tree with one leaf moved": lambda rng, n: large.with_a_leaf_moved(rng, large.full(rng, n)),
            "a full tree without its last leaf": lambda rng, n: large.without_the_last_leaf(large.full(rng, n)),
        },
    ),
    in_linear_time(
        is_perfect,
        Correct(
            "Recognises perfect trees",
            14,
            inputs=nearly_perfect,
            examples=[*SHAPES, (("f", [comb(5, "L"), comb(5, "R")]),), (("f", [perfect(7), perfect(3)]),)],
            hint="Both must hold: every node has no children or two, and all the leaves are at one depth.",
        ),
        {"a perfect tree": lambda rng, n: (perfect(n),)},
        {
            "a perfect tree with one leaf moved": lambda rng, n: large.with_a_leaf_moved(rng, perfect(n)),
            "a perfect tree with two leaves moved": large.regrafted,
            "a perfect tree without two leaves": large.pruned,
        },
    ),
    order=1,
    difficulty=1,
)
