# Caught by: Takes O(n) time
def nodes(tree):
    queue = [(tree, 0)]
    while queue:
        (label, children), depth = queue[0]
        yield label, len(children), depth
        queue = queue[1:] + [(child, depth + 1) for child in children]


def is_ranked(tree, rank):
    return all(rank.get(label) == count for label, count, _ in nodes(tree))


def is_full(tree):
    return all(count in (0, 2) for _, count, _ in nodes(tree))


def is_perfect(tree):
    return is_full(tree) and len({depth for _, count, depth in nodes(tree) if count == 0}) == 1


def is_tree_domain(addresses):
    known = set(addresses)
    closed = all(a[:i] in known for a in known for i in range(len(a)))
    return () in known and closed and all(a[:-1] + (a[-1] - 1,) in known for a in known if a and a[-1] > 1)


def frontier(tree):
    label, children = tree
    if not children:
        yield label
    for child in children:
        yield from frontier(child)
