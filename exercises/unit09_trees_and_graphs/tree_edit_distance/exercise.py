from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, power
from reference.trees import Tree, tree_edit_distance

from ..shapes import comb, perfect, random_tree, star


def thinned(rng: Draws, hedge: list[Tree]) -> list[Tree]:
    """The hedge with about a quarter of its nodes deleted."""
    kept = []
    for label, children in hedge:
        rest = thinned(rng, children)
        kept += [(label, rest)] if rng.randrange(4) else rest
    return kept


def two_trees(rng: Draws, size: int) -> Arguments:
    """Two unrelated trees, or two that are a few edits apart. Above 12, they mostly have `size` nodes or nearly."""
    labels = ["a", "b"] if size < 7 else rng.choice((["a", "b"], ["a", "b", "ab", "A"], list("abcdefgh")))
    least = size if size > 12 else 1
    first = random_tree(rng, size, labels, least)
    if size > 2 and rng.randrange(2):
        root, children = first
        return (root, thinned(rng, children)), (root, thinned(rng, children))
    second = random_tree(rng, size, labels, least if size < 7 or rng.randrange(4) else 1)
    return (second, first) if size > 12 and rng.randrange(2) else (first, second)


exercise = Exercise(
    Function(
        tree_edit_distance,
        Correct(
            "Finds the least number of edits",
            65,
            inputs=two_trees,
            examples=[
                (("f", [("g", [("a", []), ("b", [])]), ("c", [])]), ("f", [("a", []), ("g", [("b", []), ("c", [])])])),
                (("f", [("a", [("b", [])]), ("a", [])]), ("f", [("a", [("b", [])])])),
                (("f", [("a", [("b", [])]), ("c", [])]), ("f", [("a", []), ("b", [("c", [])])])),
                (perfect(7), star(6)),
                (comb(7, "L"), comb(7, "R")),
            ],
            up_to=20,
            tiny=110,
            count=100,
            hint="Deleting a node keeps its children, and the root may be deleted too. When two roots are matched, "
            "their children can be matched only with each other.",
        ),
        Growth(
            "Takes polynomial time",
            35,
            bound=power(5),
            families={
                "trees that lean left": lambda rng, n: (comb(n, "L"), comb(n, "L", "gb")),
                "trees that lean right": lambda rng, n: (comb(n, "R"), comb(n, "R", "ag")),
                "a zigzag and a flat tree": lambda rng, n: (comb(n, "LR", "ab"), star(n - 1)),
            },
            sizes=(5, 9, 19),
            cap=100,
            hint="The same pair of hedges comes up again and again. Store each pair's distance.",
        ),
    ),
    order=3,
    difficulty=3,
)
