from collections import deque

def cheapest(u, v, swaps):
    queue, seen = deque([(0, 0, 0)]), set()
    while True:
        d, i, j = queue.popleft()
        if (i, j) == (len(u), len(v)):
            return d
        if (i, j) in seen or i > len(u) or j > len(v):
            continue
        seen.add((i, j))
        if u[i:i+1] == v[j:j+1]:
            queue.appendleft((d, i + 1, j + 1))
        queue.extend([(d + 1, i + 1, j), (d + 1, i, j + 1), (d + 1, i + 1, j + 1)])
        if swaps and u[i:i+2] == v[j:j+2][::-1]:
            queue.append((d + 1, i + 2, j + 2))

def swap_distance(u, v):
    return cheapest(u, v, True)

def circular_distance(u, v):
    # Rotating one string is enough: an alignment can be cut at any column.
    return min(cheapest(u[i:] + u[:i], v, False) for i in range(len(u) or 1))

def normalised_distance(u, v):
    return cheapest(u, v, False) / (len(u) + len(v)) if u or v else 0.0

def triangle_counterexample():
    return "xy", "xyx", "yx"
