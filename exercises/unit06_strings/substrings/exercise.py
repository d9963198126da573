from grader.authoring import Arguments, Correct, Draws, Exercise, Function, Growth, linear
from reference.strings import count_occurrences, is_subsequence

OVERLAPS = [("aaa", "aa"), ("ababa", "aba"), ("aabaaabaaa", "aabaaa")]
NEAR_MISSES = [("aaab", "aab"), ("abab", "abb"), ("aabab", "aab"), ("aaabaabab", "aaab")]


def text_and_pattern(rng: Draws, size: int) -> Arguments:
    pattern = rng.text("ab" if size < 8 else "aab.A", size // 5 + 1 + (size > 1), 1)
    return rng.text("ab" if size < 5 else ["a", "b", ".", "A", pattern, pattern[:-1]], min(size, 14)), pattern


def short_and_long(rng: Draws, size: int) -> Arguments:
    alphabet = "ab" if size < 12 else "abA "
    return rng.text(alphabet, size // 3 + 1 + (size > 1)), rng.text(alphabet, size)


exercise = Exercise(
    Function(
        count_occurrences,
        Correct(
            "Counts every occurrence",
            40,
            inputs=text_and_pattern,
            examples=[*OVERLAPS, *NEAR_MISSES, ("é(é( é", "é(")],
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
                "aa…a in abab…ab": lambda rng, n: ("a" * (n // 2), "ab" * (n // 2)),
                "aa…ab in aa…a": lambda rng, n: ("a" * (n // 2) + "b", "a" * n),
                "aa…a in bb…baa…a": lambda rng, n: ("a" * (n // 2), "b" * (n // 2) + "a" * (n // 2)),
            },
            sizes=(1024, 4096, 32768),
            hint="Read `w` once, and keep the number of letters of `x` matched so far. A slice copies its letters.",
        ),
    ),
    order=1,
    difficulty=1,
)
