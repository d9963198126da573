# Caught by: Recognises tree domains
def is_tree_domain(addresses):
    known = set(addresses)
    return () in known and all(a[:-1] in known for a in known)


def is_ranked(tree, rank):
    label, children = tree
    return label in rank and rank[label] == len(children) and all(is_ranked(child, rank) for child in children)


def frontier(tree):
    label, children = tree
    if not children:
        yield label
    for child in children:
        yield from frontier(child)


def is_full(tree):
    return len(tree[1]) in (0, 2) and all(map(is_full, tree[1]))


def is_perfect(tree):
    if len(tree[1]) != 2:
        return not tree[1]
    left, right = tree[1]
    return height(left) == height(right) and is_perfect(left) and is_perfect(right)


def height(tree):
    return 1 + max(map(height, tree[1]), default=0)
