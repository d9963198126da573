from functools import cache
from itertools import chain, product


def violation(points, distance):
    """A negative distance needs no test of its own: it breaks one of the other axioms too."""
    d = cache(distance)
    witnesses = chain(
        (("triangle", x, y, z) for x, y, z in product(points, repeat=3) if d(x, z) > d(x, y) + d(y, z)),
        (("symmetry", x, y) for x, y in product(points, repeat=2) if d(x, y) > d(y, x)),
        (("identity", x, y) for x, y in product(points, repeat=2) if (x == y) != (d(x, y) == 0)),
    )
    return next(witnesses, None)
