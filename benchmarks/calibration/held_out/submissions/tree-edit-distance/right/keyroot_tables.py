def postorder(tree):
    labels, left = [], []

    def visit(node):
        first = len(labels)
        for child in node[1]:
            visit(child)
        labels.append(node[0])
        left.append(first)

    visit(tree)
    return labels, left, sorted({l: i for i, l in enumerate(left)}.values())


def tree_edit_distance(s, t):
    a, la, roots_a = postorder(s)
    b, lb, roots_b = postorder(t)
    trees = {}
    for p in roots_a:
        for q in roots_b:
            f = {}
            for i in range(la[p] - 1, p + 1):
                for j in range(lb[q] - 1, q + 1):
                    if i < la[p] or j < lb[q]:
                        f[i, j] = i - la[p] + j - lb[q] + 2
                        continue
                    gap = min(f[i - 1, j], f[i, j - 1]) + 1
                    if la[i] == la[p] and lb[j] == lb[q]:
                        f[i, j] = trees[i, j] = min(gap, f[i - 1, j - 1] + (a[i] != b[j]))
                    else:
                        f[i, j] = min(gap, f[la[i] - 1, lb[j] - 1] + trees[i, j])
    return trees[len(a) - 1, len(b) - 1]
