def last_cell(u, v, swaps):
    older, old = None, list(range(len(v) + 1))
    for i, a in enumerate(u):
        row = [i + 1]
        for j, b in enumerate(v):
            options = [row[j] + 1, old[j + 1] + 1, old[j] + (a != b)]
            if swaps and i and j and a == v[j - 1] and b == u[i - 1]:
                options.append(older[j - 1] + 1)
            row.append(min(options))
        older, old = old, row
    return old[-1]


def swap_distance(u, v):
    return last_cell(u, v, True)


def circular_distance(u, v):
    return min(last_cell(u[i:] + u[:i], v[j:] + v[:j], False) for i in range(len(u) or 1) for j in range(len(v) or 1))


def normalised_distance(u, v):
    return last_cell(u, v, False) / (len(u) + len(v)) if u or v else 0.0


def triangle_counterexample():
    return "ab", "aba", "ba"  # 1/2 > 1/5 + 1/5
