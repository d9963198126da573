from grader.authoring import Correct, Exercise, Function, Growth, linear, related_strings, string_pairs
from reference.kernels import all_subsequences_kernel

from ..texts import nearly_constant_pair

exercise = Exercise(
    Function(
        all_subsequences_kernel,
        Correct(
            "Counts the pairs of equal subsequences",
            50,
            inputs=related_strings,
            examples=[("aaba", "bbac"), ("aaba", "abac"), ("cata", "gatta"), ("été", "Été"), ("a" * 40, "a" * 41)],
            up_to=10,
            hint="Row 0 and column 0 are all 1, for the empty string. Use integers: floats lose digits.",
        ),
        Correct(
            "Is right on long strings",
            10,
            inputs=related_strings,
            examples=[("a" * 255 + "b", "ab" + "a" * 253 + "b")],
            up_to=256,
            tiny=10,
            count=6,
            hint="Every letter counts, and the answer must be exact, however many digits it has.",
        ),
        Growth(
            "Makes O(nm) additions",
            40,
            bound=linear("nm"),
            families={**string_pairs("ab"), "strings of nearly all a": nearly_constant_pair},
            sizes=(256, 2048, 16384),
            limit=2,  # the numbers grow to 250 bits
            hint="Along a row, the sum over j gains at most one term at each step. Keep a running sum.",
        ),
    ),
    order=3,
    difficulty=2,
)
