from collections import defaultdict, deque

def is_tree_domain(addresses):
    family = defaultdict(list)
    for a in addresses:
        if a:
            family[a[:-1]].append(a[-1])
    have = frozenset(addresses)
    return () in have and all(p in have and max(c) == len(c) for p, c in family.items())

def breadth_first(tree):
    order = [tree]
    for node in order:
        order.extend(node[1])
    return order

def is_ranked(tree, rank):
    return all(s in rank and rank[s] == len(c) for s, c in breadth_first(tree))

def frontier(tree):
    todo, leaves = [tree], deque()
    while todo:
        label, children = todo.pop()
        todo += children
        if not children:
            leaves.appendleft(label)
    return list(leaves)

def is_full(tree):
    return {len(c) for _, c in breadth_first(tree)} <= {0, 2}

def is_perfect(tree):
    def height(t):
        return 1 + max(map(height, t[1]), default=0)
    return is_full(tree) and len(breadth_first(tree)) == 2 ** height(tree) - 1
