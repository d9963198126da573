from grader.authoring import Arguments, Correct, Draws, Exercise, Forbid, Function, Growth, linear
from reference.strings import borders, find_all

_METHODS = "find rfind index rindex startswith endswith split rsplit partition rpartition replace count"
SEARCHES = [*(f"str.{method}" for method in _METHODS.split()), "re"]
SIZES = (512, 4096, 32768)


def repetitive(rng: Draws, size: int, least: int = 0) -> str:
    """Long borders are rare in a random string, so make one of few and similar pieces."""
    return rng.text(["a", "b"] if size < 6 else ["a", "b", "ab", "aab", "abaab", "#", "$", "中"], size, least)


def text_and_pattern(rng: Draws, size: int) -> Arguments:
    pattern = rng.text("ab", size // 2 + 1, 1) if size < 14 else repetitive(rng, 5, 1)
    pieces = ["a", "b"] if size < 4 else ["a", "b", "#", "$", pattern, *(pattern[:i] for i in range(len(pattern)))]
    return rng.text(pieces, size), pattern


exercise = Exercise(
    Function(
        borders,
        Forbid("Uses no built-in search", calls=SEARCHES),
        Correct(
            "Finds the longest border of each prefix",
            25,
            inputs=lambda rng, size: (repetitive(rng, size),),
            examples=[("abacabab",), ("aabaaab",), ("aaabaaaab",), ("abababb",), ("aabaabaaa",)],
            hint="After a mismatch, fall back to the border of the border, and repeat until a letter matches.",
        ),
        Growth(
            "Builds the table in O(m) time",
            15,
            bound=linear("m"),
            families={
                "aa…a": lambda rng, m: ("a" * m,),
                "aa…ab…a": lambda rng, m: ("a" * (m // 2) + "b" + "a" * (m // 2),),
            },
            sizes=SIZES,
            hint="Comparing slices looks at every letter in them. Extend the previous border by one letter instead.",
        ),
    ),
    Function(
        find_all,
        Forbid("Uses no built-in search", calls=SEARCHES),
        Correct(
            "Finds every occurrence",
            35,
            inputs=text_and_pattern,
            examples=[
                ("abab", "abb"),
                ("abaabab", "abab"),
                ("aaacaaab aaabaab", "aaab"),
                ("aaabcacabacac", "abac"),
                ("a\0a a#a$a|a", "a"),
            ],
            tiny=140,
            count=160,
            hint="Fall back until a letter matches, and also after a complete match. The text may hold any character.",
        ),
        Growth(
            "Searches in O(n + m) time",
            25,
            bound=linear("n + m"),
            families={
                "aa…a in aa…a": lambda rng, size: ("a" * (size * 3 // 4), "a" * (size // 4 + 1)),
                "aa…ab in aa…a": lambda rng, size: ("a" * (size * 3 // 4), "a" * (size // 4) + "b"),
            },
            sizes=SIZES,
            hint="Never step back in the text, and never compare slices: the table says how much still matches.",
        ),
    ),
    order=3,
    difficulty=3,
)
