from grader.authoring import Correct, Exercise, Function, Growth, linear, related_strings
from reference.kernels import parikh_kernel

from ..texts import random_text, text_and_excerpts

MANY_LETTERS = "".join(map(chr, range(0, 3000, 50)))

exercise = Exercise(
    Function(
        parikh_kernel,
        Correct(
            "Multiplies the letter counts",
            60,
            inputs=related_strings,
            examples=[("aaba", "bbac"), ("aaba", "abac"), ("cata", "gatta"), ("été à 20 €", "Été: 200 €")],
            up_to=100,
            count=80,
            hint="Multiply the two counts of each different letter, once. A letter may be missing from one string.",
        ),
        Growth(
            "Takes O(n + m) time",
            40,
            bound=linear("n + m"),
            families={
                "random strings": lambda rng, size: tuple(random_text(rng, "aabc", size // 2) for _ in range(2)),
                "aa…a and bb…ba": lambda rng, size: ("a" * (size // 2), "b" * (size // 2 - 1) + "a"),
            },
            untimed={
                "a long and a short string": lambda rng, size: text_and_excerpts(rng, MANY_LETTERS, size),
                "a short and a long string": lambda rng, size: text_and_excerpts(rng, "aaaaAé 中😀", size)[::-1],
            },
            sizes=(2048, 8192, 32768),
            hint="Count the letters of each string in one pass, in a dict. Do not count again for each position.",
        ),
    ),
    order=1,
    difficulty=1,
)
