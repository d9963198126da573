"""Ways to use a hash function, and the keys on which a poor family collides."""

from math import comb, log2
from random import Random
from typing import Any

from grader.authoring import Arguments, Case, Draws

PRIMES = (1000003, 998244353, 10**9 + 7, 10**9 + 9, 2**31 - 1)


def hash_twice(make: Any, m: int, keys: list[int]) -> list[tuple[int, int]]:
    h = make(m)
    before = [h(key) for key in keys]
    make(m)  # another object must not disturb the first
    return list(zip(before, [h(key) for key in keys], strict=True))


def collide(make: Any, m: int, keys: list[int], objects: int = 1) -> bool:
    functions = [make(m) for _ in range(objects)]
    return all(len({h(key) for key in keys}) < len(keys) for h in functions)


def inseparable(make: Any, m: int, keys: list[int], objects: int) -> list[int]:
    """Keys that have the same value in each of that many objects, if there are any."""
    groups = [keys]
    for _ in range(objects):
        h, cells = make(m), dict[tuple[int, int], list[int]]()
        for number, group in enumerate(groups):
            for key in group:
                cells.setdefault((number, h(key)), []).append(key)
        groups = [group for group in cells.values() if len(group) > 1]
        if not groups:
            return []
    return groups[0][:2]


def share_a_collision(make: Any, m: int, objects: int, seed: int) -> bool:
    """Whether two keys that collide in one object also collide in a later one that looks like it.

    In a universal family, each pair of objects does so with probability at most 1/m. A small family repeats itself.
    """
    rng, seen = Random(seed), dict[tuple[int, ...], Any]()
    probes = rng.sample(range(2**31 - 1), 2)
    for _ in range(objects):
        h = make(m)
        if (values := tuple(h(key) for key in probes)) in seen:
            earlier, cells = seen[values], dict[int, int]()
            for key in rng.sample(range(2**31 - 1), 4000):
                if (other := cells.setdefault(earlier(key), key)) != key:
                    return bool(h(key) == h(other))
            return False
        seen[values] = h
    return False


def many_objects(rng: Draws) -> list[Case]:
    about = "It makes 100 objects, finds two keys that collide in one, and tries them in another."
    return [Case(lambda rng: (2**20, 100, rng.getrandbits(32)), about)]


def hash_many(make: Any, n: int) -> bool:
    h = make(20 * n)
    return all(0 <= h(key * 1009) < 20 * n for key in range(n))


def some_keys(rng: Draws, bits: int) -> Arguments:
    return rng.randint(1, 2**bits), rng.list(lambda: rng.randrange(2**bits), min(bits, 8), 1)


def keys_with_gaps(rng: Draws, bits: int) -> Arguments:
    """Their differences are typical moduli. In a universal family, two collide that often with probability 2⁻⁶⁰."""
    m = rng.randint(2, 2**bits)
    gaps = rng.list(lambda: rng.randrange(2**31), bits) + [2**i for i in range(bits)] + [m, 2 * m, *PRIMES]
    return m, sorted({0, *(gap for gap in gaps if gap < 2**31)}), int(72 / log2(m)) + 1


def are_separated(pair: list[int], m: int, keys: list[int], objects: int) -> bool | str:
    return not pair or f"the keys {pair} collided in each of {objects} objects"


def is_a_function(values: list[tuple[int, int]], m: int, keys: list[int]) -> bool | str:
    for key, (before, after) in zip(keys, values, strict=False):
        if before != after:
            return f"one object hashed {key} to {before}, and later to {after}"
        if not 0 <= before < m:
            return f"it hashed {key} to {before}, which is not in 0..{m - 1}"
    return len(values) == len(keys)


def hard_keys(rng: Draws) -> list[Arguments | Case]:
    x = rng.randrange(2**30)
    pairs = [
        (2, [0, 1]),
        (2, [1, 2]),
        (2, [0, 2]),
        (2, [0, 2**30]),
        (4, [x, x + 4]),
        (7, [x, x + 7]),
        (8, [x, x + 2**16]),
    ]
    many = "Each pair of these keys may collide with probability 1/m."
    return [
        *pairs,
        Case((1000, [x, x + 1]), "The keys are neighbours."),
        Case((2**21, rng.sample(range(2**31), 300)), many),
        Case((2**31, rng.sample(range(2**31), 3000)), many),
        Case((3, [1, 4]), "Without b, these keys collide too often."),
        Case((2, [0, 1], 2), "That is a collision in each of two objects, whose functions should be independent."),
    ]


def allowed(m: int, keys: list[int], objects: int = 1) -> float:
    return (comb(len(keys), 2) / m) ** objects


def clearly_worse(m: int, keys: list[int], objects: int = 1) -> float:
    """Most faults make some pair collide always, which a few trials show."""
    if m == 1000:
        return 0.2
    if m == 2**31:
        return 0.85
    return 0.5 if m in (3, 4) or len(keys) > 2 or objects > 1 else 0.95
