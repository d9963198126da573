"""Inputs that have a property or only just lack it. Random ones would nearly always lack it at the root."""

from grader.authoring import Arguments, Draws
from reference.trees import Tree, preorder

from ..shapes import perfect, random_tree


def addresses(tree: Tree) -> list[tuple[int, ...]]:
    return [(), *((place, *rest) for place, child in enumerate(tree[1], 1) for rest in addresses(child))]


def buried(rng: Draws, size: int, tree: Tree) -> Tree:
    """For larger sizes it may hang at the end of a long spine of nodes with two children, down to the depth 100."""
    if size > 12 and rng.randrange(2):
        room = 100 - max(depth for _, _, depth in preorder(tree))
        for _ in range(rng.choice((rng.randint(0, room), room))):
            tree = "s", [tree, ("t", [])] if rng.randrange(2) else [("t", []), tree]
    return tree


def nearly_a_domain(rng: Draws, size: int) -> Arguments:
    domain = addresses(buried(rng, size, random_tree(rng, size, "a")))
    if rng.randrange(2):
        domain.remove(rng.choice(sorted(domain, key=len)[-size:]))
    return (rng.sample(domain, len(domain)),)


def ranked(tree: Tree) -> tuple[Tree, dict[str, int]]:
    """The tree with a label of its own for each old label and number of children, and the ranks of those."""
    labels: dict[tuple[str, int], str] = {}

    def labelled(node: Tree) -> Tree:
        label = labels.setdefault((node[0], len(node[1])), f"{node[0]}{len(labels)}")
        return label, [labelled(child) for child in node[1]]

    return labelled(tree), {label: count for (_, count), label in labels.items()}


def nearly_ranked(rng: Draws, size: int) -> Arguments:
    tree, rank = ranked(buried(rng, size, random_tree(rng, size, "a")))
    match rng.randrange(5):
        case 1:
            rank["unused"] = 1
        case 2:
            del rank[rng.choice(list(rank))]
        case 3:
            rank[rng.choice(list(rank))] = rng.randrange(4)
        case 4:  # one node is wrong, though others with its label may be right
            _, children, _ = rng.choice(sorted(preorder(tree), key=lambda node: node[2])[-size:])
            del children[-1:]
    return tree, rank


def nearly_perfect(rng: Draws, size: int) -> Arguments:
    """A perfect tree in which a few nodes have had their children replaced by up to four leaves."""
    tree = perfect(rng.randint(1, size))
    for position, count in rng.list(lambda: (rng.randrange(size), rng.choice((2, 0, 2, 1, 3, 4))), min(size, 3)):
        nodes = [children for _, children, _ in preorder(tree)]
        nodes[position % len(nodes)][:] = [("a", []) for _ in range(count)]
    return (tree,)


def nearly_full(rng: Draws, size: int) -> Arguments:
    return (buried(rng, size, *nearly_perfect(rng, size)),)


def any_tree(rng: Draws, size: int) -> Arguments:
    return (buried(rng, size, random_tree(rng, size, ["a", "b"] if size < 6 else ["a", "b", "c", "x1"])),)
