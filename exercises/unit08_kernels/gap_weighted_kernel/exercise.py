from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, close, linear, string_pairs
from reference.kernels import gap_weighted_kernel


def with_length_and_decay(rng: Draws, size: int) -> Arguments:
    alphabet = "ab" if size < 8 else "aabA "
    x, y = rng.text(alphabet, size), rng.text(alphabet, size)
    return x, y, rng.randint(1, 2 + size // 4), rng.choice((0.5, 1.0, 2.0, 0.9, 0.1)[: max(1, size - 1)])


exercise = Exercise(
    Function(
        gap_weighted_kernel,
        Correct(
            "Weighs each pair by its spans",
            60,
            inputs=with_length_and_decay,
            examples=[
                ("aa", "aa", 2, 0.5),
                ("cata", "gatta", 2, 0.5),
                ("caat", "cat", 2, 2.0),
                ("caat", "cat", 3, 1.0),
                ("xéabaxb", "Xéxabbab", 4, 0.1),
                ("abcabcab", "acbcabab", 5, 0.9),
            ],
            up_to=10,
            tiny=120,
            hint="Count length p only. A single letter has span 1, and letters outside a span cost nothing.",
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
)
