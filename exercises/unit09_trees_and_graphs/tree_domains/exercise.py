from collections.abc import Callable
from typing import Any

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear
from reference.trees import frontier, is_full, is_perfect, is_ranked, is_tree_domain

from ..shapes import comb, perfect, random_tree, star
from .near_misses import addresses, nearly_a_domain, nearly_perfect, nearly_ranked

SHAPES = [(comb(201, "LR"),), (("f", [star(3), star(1)]),), (("f", [star(3), star(3), star(3)]),)]


def in_linear_time(
    model: Callable[..., Any], correct: Correct, shape: str, large: Callable[[Draws, int], Arguments]
) -> Function:
    growth = Growth(
        "Takes O(n) time",
        6,
        bound=linear(),
        families={shape: large},
        sizes=(512, 2048, 8192),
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
        "a root with n children",
        lambda rng, n: (rng.sample(addresses(star(n)), n + 1),),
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
        "a root with n children",
        lambda rng, n: (star(n), {"f": n, "a": 0}),
    ),
    in_linear_time(
        frontier,
        Correct(
            "Lists the leaves from left to right",
            14,
            inputs=lambda rng, size: (random_tree(rng, size, ["a", "b"] if size < 6 else ["a", "b", "c", "x1"]),),
            examples=SHAPES,
            hint="Go depth first, and keep repeated labels. A stack gives back the children in reverse.",
        ),
        "a root with n children",
        lambda rng, n: (star(n),),
    ),
    in_linear_time(
        is_full,
        Correct(
            "Recognises full trees",
            14,
            inputs=nearly_perfect,
            examples=SHAPES,
            hint="Look at every node: one child is too few, and three are too many.",
        ),
        "a perfect tree",
        lambda rng, n: (perfect(n),),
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
        "a perfect tree",
        lambda rng, n: (perfect(n),),
    ),
    order=1,
    difficulty=1,
)
