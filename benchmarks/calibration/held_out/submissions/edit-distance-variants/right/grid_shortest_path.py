from collections import deque


def cheapest(u, v, swaps=False):
    queue, done = deque([(0, 0, 0)]), set()
    while True:
        cost, i, j = queue.popleft()
        if i > len(u) or j > len(v) or (i, j) in done:
            continue
        if (i, j) == (len(u), len(v)):
            return cost
        done.add((i, j))
        if u[i:i + 1] == v[j:j + 1]:
            queue.appendleft((cost, i + 1, j + 1))
            continue
        queue.extend([(cost + 1, i + 1, j), (cost + 1, i, j + 1), (cost + 1, i + 1, j + 1)])
        if swaps and u[i:i + 2] == v[j:j + 2][::-1]:
            queue.append((cost + 1, i + 2, j + 2))


def swap_distance(u, v):
    return cheapest(u, v, swaps=True)


def circular_distance(u, v):
    best = max(len(u), len(v))
    for _ in u:
        u = u[1:] + u[0]
        for _ in v:
            v = v[1:] + v[0]
            best = min(best, cheapest(u, v))
    return best


def normalised_distance(u, v):
    return 0.0 if u == v else cheapest(u, v) / len(u + v)


def triangle_counterexample():
    return ("xy", "yxy", "yx")


print(triangle_counterexample())
