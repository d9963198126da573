from grader.authoring import (
    Arguments,
    Correct,
    Draws,
    Exercise,
    Function,
    Growth,
    close,
    linear,
    related_strings,
    string_pairs,
)
from reference.kernels import gap_weighted_kernel


def any_decay(rng: Draws, size: int) -> float:
    if size < 3:
        return 0.5
    return rng.choice((0.5, 1.0, 2.0, 0.1)) if rng.randrange(2) == 0 else rng.randint(100, 2000) / 1000


def with_length_and_decay(rng: Draws, size: int) -> Arguments:
    return *related_strings(rng, size), rng.randint(1, 2 + size // 2), any_decay(rng, size)


def at_the_limits(rng: Draws, size: int) -> Arguments:
    """The strings are cut so that n + m ≤ 200 and pnm ≤ 60,000."""
    x, y = related_strings(rng, size)
    p, n = rng.randint(1, min(size, 16)), rng.choice((size, rng.randint(1 + size // 3, size)))
    x, y = x[:n], y[: min(200 - n, 60_000 // (p * n))]
    return *rng.choice(((x, y), (y, x))), p, any_decay(rng, size)


FAR_APART = ("a" + "x" * 157 + "bc", "a" + "y" * 37 + "bc", 3, 0.1)

exercise = Exercise(
    Function(
        gap_weighted_kernel,
        Correct(
            "Weighs each pair by its spans",
            50,
            inputs=with_length_and_decay,
            examples=[
                ("aa", "aa", 2, 0.5),
                ("cata", "gatta", 2, 0.5),
                ("caat", "cat", 2, 2.0),
                ("caat", "cat", 3, 1.0),
                ("xéabaxb", "Xéxabbab", 4, 0.1),
                ("abcabcab", "acbcabab", 5, 0.9),
            ],
            up_to=14,
            tiny=120,
            hint="Count length p only. A single letter has span 1, and letters outside a span cost nothing.",
        ),
        Correct(
            "Is right on long strings",
            10,
            inputs=at_the_limits,
            examples=[FAR_APART, ("abaab" * 20, "bbaa" * 25, 6, 1.1)],
            up_to=160,
            tiny=40,
            count=6,
            hint="No pair is too scattered to count. The answer may be tiny or huge, so do not round it.",
        ),
        Growth(
            "Takes O(nm) time for a fixed p",
            20,
            bound=linear("nm"),
            families=string_pairs("ab", 3, 0.9),
            sizes=(400, 1600, 6400),
            limit=1.8,  # skipping the prefixes that are shorter than p saves most on short strings
            hint="Along each row, keep a running sum that is multiplied by λ at each step. "
            "Add it to λ times the entry from the row above.",
        ),
        Growth(
            "Takes O(p) time for fixed lengths",
            20,
            bound=linear("p"),
            families={"strings of 28 letters": lambda rng, p: (rng.text("ab", 28, 28), rng.text("ab", 28, 28), p, 0.9)},
            sizes=(4, 8, 16),
            limit=2.2,  # the first and the last table can be nearly free
            hint="Make the table for each length once, from the table for the previous length.",
        ),
        compare=close(1e-6),
    ),
    order=4,
    difficulty=3,
    accepted=["range:gap_weighted_kernel.p"],  # the statement ends at 16
)
