from grader.authoring import Correct, Exercise, Function, Growth, power
from reference.orders import length_lex_leq, lex_leq, nth_string, prefix_leq

from .alphabets import PAIRS, alike, place

exercise = Exercise(
    Function(
        prefix_leq,
        Correct(
            "Decides the prefix order",
            15,
            inputs=lambda rng, size: alike(rng, size)[:2],
            count=120,
            examples=[("b", "ab"), ("ab", "aab"), ("A", "ab")],
            hint="`x` must be at the start of `y`, and may be empty or all of it.",
        ),
    ),
    Function(
        lex_leq,
        Correct(
            "Decides the lexicographic order",
            20,
            inputs=alike,
            count=120,
            examples=PAIRS,
            hint="The first difference decides, by the letters' positions in `alphabet`. "
            "If there is none, length decides.",
        ),
    ),
    Function(
        length_lex_leq,
        Correct(
            "Decides the length-lex order",
            20,
            inputs=alike,
            count=120,
            examples=PAIRS,
            hint="Compare lengths first, and only then letters, by their positions in `alphabet`.",
        ),
    ),
    Function(
        nth_string,
        Correct(
            "Finds the string at an index",
            25,
            inputs=place,
            examples=[("x", 64), ("ab", 2**60 - 2), ("ab", 2**60 - 1), ("cab", 3**50 + 12345)],
            hint="Skip the shorter strings, and write what is left of the index in base k. Divide with `//`, not `/`.",
        ),
        Growth(
            "Takes time polynomial in the answer's length",
            20,
            bound=power(3),
            families={"two letters": lambda rng, n: ("ba", 2**n - 1 + rng.getrandbits(n))},
            sizes=(8, 16, 32, 64),
            cap=2000,
            hint="Do not make the earlier strings. There are kⁿ of length n, so you can skip them all at once.",
        ),
    ),
    order=6,
    difficulty=1,
    accepted=["range:*.alphabet"],  # the statement ends at 26 letters
)
