from functools import partial

from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, power
from reference.strings import distinct_subsequences, distinct_substrings, repeats

polynomial = partial(Growth, "Takes polynomial time", bound=power(4), sizes=(8, 16, 32), cap=3000)
WORDS = {"abcdabcd…": lambda rng, n: ("abcd" * (n // 4),), "random strings": lambda rng, n: (rng.text("abcd", n, n),)}


def word(rng: Draws, size: int) -> Arguments:
    return (rng.text("ab" if size < 6 else "abcA ", size),)


exercise = Exercise(
    Function(
        distinct_substrings,
        Correct(
            "Counts the different substrings",
            20,
            inputs=word,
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
            inputs=word,
            examples=[("mississippi",), ("été été",), ("abcdefgh" * 8,)],
            up_to=12,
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
            inputs=lambda rng, size: (rng.text("ab", min(size, 3), 1), rng.text("ab" if size < 9 else "aabbA", size)),
            examples=[("ab", "aabb"), ("aba", "ababa"), ("é ", "été été "), ("a", "a" * 16)],
            up_to=16,
            hint="Each copy of `u` starts after the one before it has ended, and only whole copies count.",
        ),
        polynomial(
            10,
            families={
                "a in aa…a": lambda rng, n: ("a", "a" * n),
                "ab in abab…": lambda rng, n: ("ab", "ab" * (n // 2)),
            },
            hint="There is no need to go back: matching each letter as early as possible is always best.",
        ),
    ),
    order=2,
    difficulty=2,
)
