from fractions import Fraction

from grader.authoring import Correct, Exercise, Function, related_strings
from reference import distances


def breaks_the_triangle(strings: tuple[str, str, str]) -> bool | str:
    if max(map(len, strings)) > 100:
        return "each string may have at most 100 letters"
    x, y, z = strings
    xz, xy, yz = (Fraction(distances.edit_distance(u, v), len(u + v) or 1) for u, v in ((x, z), (x, y), (y, z)))
    return xz > xy + yz or f"N(x, z) = {xz} is no more than N(x, y) + N(y, z) = {xy} + {yz}"


exercise = Exercise(
    Function(
        distances.swap_distance,
        Correct(
            "Counts a swap as one edit",
            35,
            inputs=related_strings,
            examples=[("ca", "abc"), ("abc", "ca"), ("abcdéf", "badcfé"), ("aba", "bab"), ("abc", "bca"), ("aA", "Aa")],
            up_to=12,
            count=120,
            hint="A swap applies when one prefix ends in ab and the other in ba. "
            "It goes back two rows and two columns.",
        ),
    ),
    Function(
        distances.circular_distance,
        Correct(
            "Finds the best rotation",
            30,
            inputs=related_strings,
            examples=[("abc", "cba"), ("abcd", "dabc"), ("abcd", "bcda"), ("abcdé", "dxab"), ("aab", "baab")],
            up_to=12,
            hint="Try every rotation `u[i:] + u[:i]`, and remember the empty string. Swaps are not allowed here.",
        ),
    ),
    Function(
        distances.normalised_distance,
        Correct(
            "Divides by the sum of the lengths",
            20,
            inputs=related_strings,
            examples=[("ab", "ba"), ("naïve", "Naive ")],
            up_to=12,
            hint="Use the plain edit distance, and divide with `/`. Two empty strings are a special case.",
        ),
    ),
    Function(
        distances.triangle_counterexample,
        Correct(
            "Breaks the triangle inequality",
            15,
            examples=[()],
            hint="An edit counts for less on longer strings. Let y be longer than x and z, and one edit from each.",
        ),
        verify=breaks_the_triangle,
    ),
    order=6,
    difficulty=2,
    accepted=["range:*_distance.*"],  # the statement ends at 12 letters
)
