from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear, related_strings
from reference.kernels import spectrum_kernel

from ..texts import nearly_constant, random_text, text_and_excerpts


def rotated(rng: Draws, size: int) -> Arguments:
    x, cut = random_text(rng, "abcd", size // 2), rng.randrange(size // 2)
    return x, x[cut:] + x[:cut], 12


def repetitive(rng: Draws, size: int) -> Arguments:
    return nearly_constant(rng, size // 2), nearly_constant(rng, size // 2), 12


def long_and_short(rng: Draws, size: int) -> Arguments:
    return *text_and_excerpts(rng, "abA é中", size), rng.randint(13, 20)


def short_and_long(rng: Draws, size: int) -> Arguments:
    return *text_and_excerpts(rng, "abA é中", size)[::-1], rng.randint(1, 8)


exercise = Exercise(
    Function(
        spectrum_kernel,
        Correct(
            "Multiplies the counts of substrings of length p",
            60,
            inputs=lambda rng, size: (*related_strings(rng, size), rng.randint(1, min(size + 1, 20))),
            examples=[
                ("aaa", "aa", 2),
                ("aaba", "bbac", 2),
                ("aaba", "abac", 2),
                ("cata", "gatta", 2),
                ("é.é.é", "é.éxé", 3),
                ("abababab", "bababa", 5),
            ],
            up_to=80,
            tiny=200,
            count=100,
            hint="A string of length n has n − p + 1 substrings of length p, or none. They may overlap.",
        ),
        Growth(
            "Takes O(p(n + m)) time",
            40,
            bound=linear("n + m"),
            families={"random strings, p = 12": rotated, "strings of nearly all a, p = 12": repetitive},
            untimed={"a long and a short string": long_and_short, "a short and a long string": short_and_long},
            sizes=(1024, 4096, 16384),
            smallest=64,  # a string shorter than p needs no work
            limit=1.7,
            hint="Count only the substrings that occur, in one pass over each string, in a dict.",
        ),
    ),
    order=2,
    difficulty=1,
    accepted=["range:spectrum_kernel.p"],  # the statement ends at 20
)
