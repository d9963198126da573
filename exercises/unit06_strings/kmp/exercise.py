from grader.authoring import Correct, Exercise, Forbid, Function, Growth, linear
from reference.strings import borders, find_all

from ..words import CHARACTERS
from .inputs import nested, nested_search, one_flaw, repetitive, run_and_tail, run_search, text_and_pattern, two_flaws

_METHODS = "find rfind index rindex startswith endswith split rsplit partition rpartition replace count"
SEARCHES = [*(f"str.{method}" for method in _METHODS.split()), "re"]
SIZES = (512, 4096, 32768)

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
                "aa…a with a random end": run_and_tail,
                "abab… with one flaw": one_flaw,
            },
            untimed={"a string with borders inside borders": lambda rng, m: (nested(rng, m),)},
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
                ("a" + "a".join(CHARACTERS) + "a", "a"),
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
                "aa…a in aa…a with one flaw": run_search,
                "abab… in abab…, each with a flaw": two_flaws,
            },
            untimed={"strings with borders inside borders": nested_search},
            sizes=SIZES,
            hint="Never step back in the text, and never compare slices: the table says how much still matches.",
        ),
    ),
    order=3,
    difficulty=3,
)
