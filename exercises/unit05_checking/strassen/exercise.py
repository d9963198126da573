from grader.authoring import Arguments, AtMost, Correct, Draws, Entries, Exercise, Function
from reference.checking import multiply


def matrices(rng: Draws, n: int, largest: int) -> Arguments:
    def entry() -> int:
        return rng.randint(0, largest) * rng.choice((1, -1))

    return tuple(Entries([entry() for _ in range(n)] for _ in range(n)) for _ in range(2))


def from_one_draw(rng: Draws, size: int) -> Arguments:
    """A count does not depend on the entries, so only the size is worth shrinking."""
    return matrices(Draws(rng.getrandbits(32)), 2 ** (size - 1), 10**20)


exercise = Exercise(
    Function(
        multiply,
        Correct(
            "Computes the product",
            40,
            inputs=lambda rng, size: matrices(rng, 2 ** (size - 1), size**2),
            examples=[matrices(Draws(0), 8, 10**20)],
            up_to=4,
            count=12,
            hint="Check each sign, and keep the blocks of A on the left: products of blocks do not commute.",
        ),
        AtMost(
            "Multiplies entries at most 7^log₂n times",
            60,
            inputs=from_one_draw,
            examples=[matrices(Draws(n), n, 9) for n in (1, 2, 4, 8)],
            up_to=5,
            count=2,
            meter="multiplications",
            limit=lambda a, b: 7 ** (len(a).bit_length() - 1),
            hint="Compute each of the seven products once, by recursion, all the way down to 1 × 1.",
        ),
    ),
    order=4,
    accepted=["range:multiply.*"],  # the statement ends at n = 16
)
