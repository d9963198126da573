from functools import partial

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, power
from reference.strings import distinct_subsequences, distinct_substrings, repeats

from ..words import alphabet, word

polynomial = partial(Growth, "Takes polynomial time", bound=power(4), sizes=(8, 16, 32), cap=3000)
WORDS = {"abcdabcd…": lambda rng, n: ("abcd" * (n // 4),), "random strings": lambda rng, n: (rng.text("abcd", n, n),)}
LONG_PARTS = [("a" * 32, "a" * 32), ("a" * 31 + "b", "a" * 32)]


def one_word(rng: Draws, size: int) -> Arguments:
    letters = alphabet(rng, size, 64)
    if size == 20:  # with so many subsequences that a float may not hold their number
        return (rng.text(letters, 64, 56),)
    return (word(rng, letters if size < 17 else [*letters, rng.text(letters, 30, 1)], size, 64),)


def part_and_whole(rng: Draws, size: int) -> Arguments:
    letters = alphabet(rng, size, 8)
    u = rng.text(letters, min(size, 3) if size <= 16 else rng.choice((2, 4, 8, 32)), 1)
    longest = 64 if len(u) <= 8 else 32  # beyond this, the O(n⁴) that the statement allows would run out of steps
    return u, word(rng, letters if size < 9 else [*letters, u, u[:-1]], size, longest)


exercise = Exercise(
    Function(
        distinct_substrings,
        Correct(
            "Counts the different substrings",
            20,
            inputs=one_word,
            examples=[("mississippi",), ("été été",)],
            hint="Count the empty string and the whole string, and count equal substrings once.",
        ),
        polynomial(10, families=WORDS, hint="A substring is fixed by its start and its end. Collect them in a set."),
    ),
    Function(
        distinct_subsequences,
        Correct(
            "Counts the different subsequences",
            25,
            inputs=one_word,
            examples=[("mississippi",), ("été été",), ("abcdefgh" * 8,)],
            hint="If the letter occurred before, subtract the count from just before its previous occurrence. "
            "Use exact integers.",
        ),
        polynomial(20, families=WORDS, hint="There are too many to list. Keep only their number, for each prefix."),
    ),
    Function(
        repeats,
        Correct(
            "Finds the most repeats",
            15,
            inputs=part_and_whole,
            examples=[("ab", "aabb"), ("aba", "ababa"), ("é ", "été été "), ("a", "a" * 64), *LONG_PARTS],
            hint="Each copy of `u` starts after the one before it has ended, and only whole copies count.",
        ),
        polynomial(
            10,
            families={
                "a in aa…a": lambda rng, n: ("a", "a" * n),
                "aa…ab in aa…a": lambda rng, n: ("a" * (n // 4) + "b", "a" * n),
                "ab in abab…": lambda rng, n: ("ab", "ab" * (n // 2)),
            },
            hint="There is no need to go back: matching each letter as early as possible is always best.",
        ),
    ),
    order=2,
    difficulty=2,
)
