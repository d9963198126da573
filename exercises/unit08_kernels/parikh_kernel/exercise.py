from grader.authoring import Correct, Exercise, Function, Growth, linear, two_strings
from reference.kernels import parikh_kernel

exercise = Exercise(
    Function(
        parikh_kernel,
        Correct(
            "Multiplies the letter counts",
            60,
            inputs=two_strings,
            examples=[("aaba", "bbac"), ("aaba", "abac"), ("cata", "gatta"), ("été à 20 €", "Été: 200 €")],
            hint="Multiply the two counts of each different letter, once. A letter may be missing from one string.",
        ),
        Growth(
            "Takes O(n + m) time",
            40,
            bound=linear("n + m"),
            families={
                "abab… twice": lambda rng, size: ("ab" * (size // 4), "ab" * (size // 4)),
                "aa…a and bb…ba": lambda rng, size: ("a" * (size // 2), "b" * (size // 2 - 1) + "a"),
            },
            sizes=(2048, 8192, 32768),
            hint="Count the letters of each string in one pass, in a dict. Do not count again for each position.",
        ),
    ),
    order=1,
    difficulty=1,
)
