# Caught by: Recognises full trees
def is_full(tree):
    return len(tree[1]) % 2 == 0 and all(map(is_full, tree[1]))


def is_tree_domain(addresses):
    addresses.sort()
    children = {}
    for address in addresses:
        if address:
            if children.get(address[:-1]) != address[-1] - 1:
                return 0
            children[address[:-1]] += 1
        children[address] = 0
    return 1 if children else 0


def is_ranked(tree, rank):
    return {(label, len(children)) for level in levels(tree) for label, children in level} <= set(rank.items())


def frontier(tree):
    leaves = []
    for child in tree[1]:
        leaves += frontier(child)
    return tuple(leaves or [tree[0]])


def is_perfect(tree):
    return all({len(children) for _, children in level} in ({0}, {2}) for level in levels(tree))


def levels(tree):
    level = [tree]
    while level:
        yield level
        level = [child for _, children in level for child in children]
