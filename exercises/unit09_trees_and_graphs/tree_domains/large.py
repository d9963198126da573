"""Random inputs of n nodes or a few less, which have a property, or lack it in a single place."""

from string import ascii_lowercase

from grader.authoring import Arguments, Draws
from reference.trees import Tree, preorder

from ..shapes import perfect
from .near_misses import addresses, ranked


def wide(rng: Draws, n: int) -> Tree:
    """The root has most of the nodes as its children. The others hang at random below those."""
    nodes: list[Tree] = [(label, []) for label in rng.choices(ascii_lowercase, k=n)]
    for i in range(1, n):
        nodes[0 if i <= 3 * n // 4 else rng.randrange(i)][1].append(nodes[i])
    return nodes[0]


def domain(rng: Draws, n: int) -> Arguments:
    return (rng.sample(addresses(wide(rng, n)), n),)


def domain_with_a_gap(rng: Draws, n: int) -> Arguments:
    """The last address of the list lacks its left sibling."""
    (listed,) = domain(rng, n - 1)
    parent = rng.choice(listed)
    children = sum(address[:-1] == parent for address in listed if address)
    return ([*listed, (*parent, children + 2)],)


def domain_with_an_orphan(rng: Draws, n: int) -> Arguments:
    (listed,) = domain(rng, n - 1)
    leaves = sorted(set(listed) - {address[:-1] for address in listed})
    listed.insert(rng.randrange(n), (*rng.choice(leaves), 1, 1))
    return (listed,)


def _last_siblings(tree: Tree) -> list[Tree]:
    """The list of children that ends with the last leaf."""
    return _last_siblings(tree[1][-1]) if tree[1][-1][1] else tree[1]


def misranked(rng: Draws, n: int, *, last: bool) -> Arguments:
    """The last node has a label without a rank, or else a random node has a label of the wrong rank."""
    tree, rank = ranked(wide(rng, n))
    if last:
        _last_siblings(tree)[-1] = "x", []
    else:
        siblings = rng.choice([children for _, children, _ in preorder(tree) if children])
        place = rng.randrange(len(siblings))
        siblings[place] = tree[0], siblings[place][1]
    return tree, rank


def full(rng: Draws, n: int) -> Tree:
    """Each side of a node has about a quarter of its nodes or more, which bounds the depth."""
    if n < 3:
        return "a", []
    forks = (n - 3) // 2
    left = rng.randint(forks // 4, forks - forks // 4)
    return "f", [full(rng, 2 * left + 1), full(rng, 2 * (forks - left) + 1)]


def _lowest_forks(tree: Tree) -> list[list[Tree]]:
    """The lists of children that hold two leaves, from left to right."""
    return [pair for _, pair, _ in preorder(tree) if pair and not pair[0][1] and not pair[1][1]]


def with_a_leaf_moved(rng: Draws, tree: Tree) -> Arguments:
    """One node gets one child and another three. The numbers of nodes and of leaves stay the same."""
    giver, taker = rng.sample(_lowest_forks(tree), 2)
    taker.append(giver.pop())
    return (tree,)


def without_the_last_leaf(tree: Tree) -> Arguments:
    _last_siblings(tree).pop()
    return (tree,)


def pruned(rng: Draws, n: int) -> Arguments:
    """A full tree that lacks two leaves to be perfect. They are the last two, or at a random place."""
    tree = perfect(n)
    forks = _lowest_forks(tree)
    rng.choice((forks[-1], rng.choice(forks))).clear()
    return (tree,)


def regrafted(rng: Draws, n: int) -> Arguments:
    """A full tree with as many nodes and leaves as a perfect one, in which one pair of leaves hangs a level deeper."""
    tree = perfect(n)
    if len(forks := _lowest_forks(tree)) > 1:
        source, target = rng.sample(forks, 2)
        rng.choice(target)[1].extend(source)
        source.clear()
    return (tree,)
