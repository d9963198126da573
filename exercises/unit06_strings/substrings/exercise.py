from grader.authoring import Correct, Exercise, Function, Growth, linear
from reference.strings import count_occurrences, is_subsequence

from .inputs import NEARLY, short_and_long, text_and_pattern, tight

OVERLAPS = [("aaa", "aa"), ("ababa", "aba"), ("aabaaabaaa", "aabaaa")]
NEAR_MISSES = [("aaab", "aab"), ("abab", "abb"), ("aabab", "aab"), ("aaabaabab", "aaab")]

exercise = Exercise(
    Function(
        count_occurrences,
        Correct(
            "Counts every occurrence",
            40,
            inputs=text_and_pattern,
            examples=[*OVERLAPS, *NEAR_MISSES, ("é(é( é", "é("), ("a" * 100, "a"), ("a" * 100, "a" * 100)],
            hint="Try every start, the last one too. Occurrences may overlap, and `str.count` skips those.",
        ),
    ),
    Function(
        is_subsequence,
        Correct(
            "Recognizes subsequences",
            35,
            inputs=short_and_long,
            examples=[("ace", "abcde"), ("ca", "abc"), ("aba", "aab"), ("a.", "ab"), ("é ", "café au lait")],
            hint="Order matters, and each letter of `w` can be used only once. Either string may be empty.",
        ),
        Growth(
            "Tests for a subsequence in O(|w|) time",
            25,
            bound=linear(),
            families={
                "strings that only just fit": tight,
                "aa…ab in aa…a": lambda rng, n: ("a" * (n // 2) + "b", "a" * n),
                "aa…a in bb…baa…a": lambda rng, n: ("a" * (n // 2), "b" * (n // 2) + "a" * (n // 2)),
            },
            untimed=NEARLY,
            sizes=(1024, 4096, 32768),
            hint="Read `w` once, and keep the number of letters of `x` matched so far. A slice copies its letters.",
        ),
    ),
    order=1,
    difficulty=1,
)
