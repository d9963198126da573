"""Finite spaces that are metric, or fail to be in just one place."""

from itertools import combinations

from grader.authoring import Arguments, Draws

from ..tables import table

WORDS = [*"abcdefghijkl", "", "A", "ab", "ba", "abc", "a b", "0", "é"]
CHANGES = ("none", "loop", "twins", "negative", "one way", "tight", *("detour", "far detour") * 3)


def nearly_a_metric(rng: Draws, size: int) -> Arguments:
    """Distances from 2 to 4 units always make a metric. A flaw is then as small as 1, however large the unit is."""
    unit, scale = rng.choice(((1, 1), (1, 0.25), (100, 1), (2**40, 1), (2**40, 2**-40), (1, 2**-50)))
    d = [[0] * size for _ in range(size)]
    for i, j in combinations(range(size), 2):
        d[i][j] = d[j][i] = unit * rng.choice((3, 4))
    _change(rng, d, unit)
    points: list[object] = [*WORDS[:size]] if rng.randrange(3) < 2 else [*rng.sample(range(-3, 30), size)]
    return points, table(points, [[scale * entry for entry in row] for row in d])


def _change(rng: Draws, d: list[list[int]], unit: int) -> None:
    """It involves up to three points, often the first or the last among them."""
    last = len(d) - 1
    one = rng.choice((0, last, last, rng.randint(0, last)))
    chosen = [one, *rng.sample([i for i in range(len(d)) if i != one], min(last, 2))]
    rng.shuffle(chosen)
    match rng.choice(CHANGES), chosen:
        case "loop", _:
            d[one][one] = rng.choice((1, -1))
        case "twins", [x, y, *_]:
            for row in d:
                row[y] = row[x]
            d[y] = list(d[x])
        case "negative", [x, y, *_]:
            d[x][y] = d[y][x] = -1
        case "one way", [x, y, *_]:
            d[x][y] += 1
        case "tight" | "detour" as kind, [x, y, z]:
            d[x][y] = d[y][x] = d[y][z] = d[z][y] = 2 * unit
            d[x][z] = d[z][x] = 4 * unit + (kind == "detour")
        case "far detour", [x, y, z]:
            _far_detour(rng, d, unit, x, y, z)


def _far_detour(rng: Draws, d: list[list[int]], unit: int, x: int, y: int, z: int) -> None:
    """Only the way through y is too short, though each other point is nearer than y to x or to z.

    No point can be nearer to both. One may instead be remote from all, so that d(x, z) is not the largest distance.
    """
    others = [w for w in range(len(d)) if w not in (x, y, z)]
    rng.shuffle(others)
    lengths = {(x, y): 4 * unit, (y, z): 4 * unit, (x, z): 8 * unit + 1}
    for place, w in enumerate(others):
        near, far = (x, z) if place % 2 else (z, x)
        lengths |= {(w, near): 3 * unit, (w, far): 6 * unit}
    if others and rng.randrange(3) == 2:
        lengths |= {(others[-1], w): 10 * unit for w in (x, y, z, *others[:-1])}
    for (i, j), length in lengths.items():
        d[i][j] = d[j][i] = length
