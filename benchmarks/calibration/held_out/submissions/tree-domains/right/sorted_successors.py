def is_tree_domain(addresses):
    order = sorted(addresses)
    if not order or order[0] != ():
        return False
    for a, b in zip(order, order[1:]):
        n = len(b)
        if b != a + (1,) and not (n <= len(a) and b == a[:n-1] + (a[n-1] + 1,)):
            return False
    return True

def is_ranked(tree, rank):
    return rank.get(tree[0], -1) == len(tree[1]) and all(is_ranked(c, rank) for c in tree[1])

def frontier(tree):
    out = []
    def visit(label, children):
        if not children:
            out.append(label)
        for child in children:
            visit(*child)
    visit(*tree)
    return out

def is_full(tree):
    return len(tree[1]) in (0, 2) and all(map(is_full, tree[1]))

def is_perfect(tree):
    level = [tree]
    while all(len(t[1]) == 2 for t in level):
        level = [c for t in level for c in t[1]]
    return not any(t[1] for t in level)
