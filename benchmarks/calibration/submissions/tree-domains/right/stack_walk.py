from collections import defaultdict


def walk(tree):
    stack = [(tree, 0)]
    while stack:
        (label, children), depth = stack.pop()
        yield label, len(children), depth
        stack.extend((c, depth + 1) for c in reversed(children))


def is_tree_domain(addresses):
    have = set(addresses)
    below = defaultdict(list)
    for a in addresses:
        if a:
            below[a[:-1]].append(a[-1])
    return () in have and all(p in have and max(ks) == len(ks) for p, ks in below.items())


def is_ranked(tree, rank):
    return all(label in rank and rank[label] == k for label, k, _ in walk(tree))


def frontier(tree):
    return [label for label, k, _ in walk(tree) if k == 0]


def is_full(tree):
    return {k for _, k, _ in walk(tree)} <= {0, 2}


def is_perfect(tree):
    return is_full(tree) and len({d for _, k, d in walk(tree) if k == 0}) == 1
