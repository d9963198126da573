from itertools import pairwise


def is_tree_domain(addresses):
    order = sorted(addresses)
    if not order or order[0] != ():
        return False
    for a, b in pairwise(order):
        k = len(b) - 1
        if b != a + (1,) and not (k < len(a) and b == a[:k] + (a[k] + 1,)):
            return False
    return True


def nodes(tree):
    found = [tree]
    for node in found:
        found.extend(node[1])
    return found


def is_ranked(tree, rank):
    try:
        return all(rank[label] == len(kids) for label, kids in nodes(tree))
    except KeyError:
        return False


def frontier(tree):
    stack, leaves = [tree], []
    while stack:
        label, kids = stack.pop()
        stack += kids
        if not kids:
            leaves.append(label)
    return leaves[::-1]


def is_full(tree):
    return all(len(kids) in (0, 2) for _, kids in nodes(tree))


def height(tree):
    return 1 + max(map(height, tree[1]), default=0)


def is_perfect(tree):
    return is_full(tree) and len(nodes(tree)) == 2 ** height(tree) - 1
