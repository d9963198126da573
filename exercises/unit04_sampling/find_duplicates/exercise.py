from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, any_order, power
from reference.hashing import duplicates

# Values that are false, that look alike, that cannot be sorted together, or that share a hash, as −1 and −2 do.
VALUES = [0, 1, "1", None, -1, -2, "", (), (0, 1), (1, 0), 0.5, "a", "A", 2**61]


def mixed(rng: Draws, size: int) -> Arguments:
    return (rng.list(lambda: rng.choice(VALUES[:size]), size),)


def strings_twice(rng: Draws, n: int) -> Arguments:
    return (rng.sample([f"item {number // 2}" for number in range(n)], n),)


def every_kind(rng: Draws, n: int) -> Arguments:
    """Values of every kind, with hashes that collide, from once to many times. The last item is a second copy."""
    many = [rng.choice((k, str(k), (k, -1), (k, -2), k + 0.5)) for k in range(2, 2 + n // 4) for _ in range(3)]
    items = many + rng.choices(VALUES, k=max(0, n - len(many) - 2))
    rng.shuffle(items)
    return (["end", *items, "end"],)


exercise = Exercise(
    Function(
        duplicates,
        Correct(
            "Finds each repeated value once",
            60,
            inputs=mixed,
            examples=[([-1, -2],), ([1, "1"],), (VALUES,), (VALUES * 2,)],
            hint="Report a value once, however often it occurs. Keep the items themselves: hashes can collide.",
        ),
        Growth(
            "Takes less than quadratic time",
            40,
            bound=power(1.5),
            families={
                "distinct numbers": lambda rng, n: (rng.sample(range(10**9), n),),
                "strings that each occur twice": strings_twice,
            },
            untimed={"values of every kind": every_kind},
            sizes=(256, 1024, 4096),
            cap=100,
            hint="`in`, `count` and `index` search a whole list, whether it is the input or your result. "
            "Use a set or a dict.",
        ),
        compare=any_order,
    ),
    order=2,
    difficulty=1,
)
