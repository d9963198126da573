from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear, two_strings
from reference.kernels import spectrum_kernel


def same_twice(rng: Draws, size: int) -> Arguments:
    x = "".join(rng.choices("abcd", k=size // 2))
    return x, x, 12


exercise = Exercise(
    Function(
        spectrum_kernel,
        Correct(
            "Multiplies the counts of substrings of length p",
            60,
            inputs=lambda rng, size: (*two_strings(rng, size), rng.randint(1, min(size + 1, 3))),
            examples=[
                ("aaa", "aa", 2),
                ("aaba", "bbac", 2),
                ("aaba", "abac", 2),
                ("cata", "gatta", 2),
                ("é.é.é", "é.éxé", 3),
                ("abababab", "bababa", 5),
            ],
            tiny=200,
            hint="A string of length n has n − p + 1 substrings of length p, or none. They may overlap.",
        ),
        Growth(
            "Takes O(p(n + m)) time",
            40,
            bound=linear("n + m"),
            families={
                "random strings, p = 12": same_twice,
                "aa…a twice, p = 12": lambda rng, size: ("a" * (size // 2), "a" * (size // 2), 12),
            },
            sizes=(1024, 4096, 16384),
            smallest=64,  # a string shorter than p needs no work
            limit=1.7,
            hint="Count only the substrings that occur, in one pass over each string, in a dict.",
        ),
    ),
    order=2,
    difficulty=1,
)
