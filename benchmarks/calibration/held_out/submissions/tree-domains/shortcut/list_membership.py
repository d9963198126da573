# Shortcut: looks addresses up in the list, in quadratic time.
def is_tree_domain(addresses):
    have = addresses
    return () in have and all(a[:-1] in have and (a[-1] == 1 or a[:-1] + (a[-1] - 1,) in have) for a in addresses if a)


def nodes(tree):
    stack = [(tree, 0)]
    while stack:
        (label, children), depth = stack.pop()
        yield label, len(children), depth
        stack.extend((c, depth + 1) for c in reversed(children))

def is_ranked(tree, rank):
    return all(rank.get(label) == k for label, k, _ in nodes(tree))

def frontier(tree):
    return [label for label, k, _ in nodes(tree) if k == 0]

def is_full(tree):
    return all(k in (0, 2) for _, k, _ in nodes(tree))

def is_perfect(tree):
    return is_full(tree) and len({d for _, k, d in nodes(tree) if k == 0}) == 1
