"""Inputs that have a property or only just lack it. Random ones would nearly always lack it at the root."""

from grader.authoring import Arguments, Draws
from reference.trees import Tree, preorder

from ..shapes import perfect, random_tree


def addresses(tree: Tree) -> list[tuple[int, ...]]:
    return [(), *((place, *rest) for place, child in enumerate(tree[1], 1) for rest in addresses(child))]


def nearly_a_domain(rng: Draws, size: int) -> Arguments:
    domain = addresses(random_tree(rng, size, "a"))
    if rng.randrange(2):
        domain.remove(rng.choice(domain))
    return (rng.sample(domain, len(domain)),)


def nearly_ranked(rng: Draws, size: int) -> Arguments:
    def labelled(tree: Tree) -> Tree:
        return "afghk"[min(len(tree[1]), 4)], [labelled(child) for child in tree[1]]

    tree = labelled(random_tree(rng, size, "a"))
    rank = {label: len(children) for label, children, _ in preorder(tree)}
    match rng.randrange(4):
        case 1:
            rank["unused"] = 1
        case 2:
            del rank[rng.choice(list(rank))]
        case 3:
            rank[rng.choice(list(rank))] = rng.randrange(4)
    return tree, rank


def nearly_perfect(rng: Draws, size: int) -> Arguments:
    """A perfect tree in which a few nodes have had their children replaced by up to four leaves."""
    tree = perfect(rng.randint(1, size))
    for position, count in rng.list(lambda: (rng.randrange(size), rng.choice((2, 0, 2, 1, 3, 4))), min(size, 3)):
        nodes = [children for _, children, _ in preorder(tree)]
        nodes[position % len(nodes)][:] = [("a", []) for _ in range(count)]
    return (tree,)
