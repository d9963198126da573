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
    a, la, ka = postorder(s)
    b, lb, kb = postorder(t)
    td = {}
    for i in ka:
        for j in kb:
            p, q, f = la[i], lb[j], {}
            for x in range(p - 1, i + 1):
                for y in range(q - 1, j + 1):
                    if x < p or y < q:
                        f[x, y] = x - p + y - q + 2
                        continue
                    best = min(f[x - 1, y], f[x, y - 1]) + 1
                    if la[x] == p and lb[y] == q:
                        f[x, y] = td[x, y] = min(best, f[x - 1, y - 1] + (a[x] != b[y]))
                    else:
                        f[x, y] = min(best, f[la[x] - 1, lb[y] - 1] + td[x, y])
    return td[len(a) - 1, len(b) - 1]
