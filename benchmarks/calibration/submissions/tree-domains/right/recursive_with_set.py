def is_ranked(tree, rank):
    return rank.get(tree[0]) == len(tree[1]) and all(is_ranked(c, rank) for c in tree[1])


def frontier(tree):
    out = []

    def visit(node):
        if not node[1]:
            out.append(node[0])
        for child in node[1]:
            visit(child)

    visit(tree)
    return out


def is_full(tree):
    return len(tree[1]) in (0, 2) and all(map(is_full, tree[1]))


def is_tree_domain(addresses):
    have = set(addresses)
    return () in have and all(
        a[:-1] in have and (a[-1] == 1 or a[:-1] + (a[-1] - 1,) in have) for a in addresses if a)


def is_perfect(tree):
    level = [tree]
    while all(len(t[1]) == 2 for t in level):
        level = [c for t in level for c in t[1]]
    return not any(t[1] for t in level)
