def distance(u, v, swap_cost):
    before, above, row = None, None, list(range(len(v) + 1))
    for i, a in enumerate(u):
        before, above, row = above, row, [i + 1]
        for j, b in enumerate(v):
            swapped = before[j - 1] + swap_cost if i and j and (u[i - 1], a) == (b, v[j - 1]) else float("inf")
            row.append(min(above[j + 1] + 1, row[j] + 1, above[j] + (a != b), swapped))
    return row[-1]


def swap_distance(u, v):
    return distance(u, v, 1)


def circular_distance(u, v):
    return min(distance(u, (v + v)[i : i + len(v)], 2) for i in range(len(v) + 1))


def normalised_distance(u, v):
    return 0 if u == v else distance(u, v, 2) / (len(u) + len(v))


def triangle_counterexample():
    return "xyxy", "xyxyx", "yxyx"
