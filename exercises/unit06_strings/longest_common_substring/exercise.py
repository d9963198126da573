from functools import partial
from math import isqrt

from grader.authoring import Arguments, Correct, Draws, Exercise, Forbid, Function, Growth, linear
from reference.strings import longest_common_substring

from ..words import alphabet, long_word, word

WIDE = "🌑🌕"  # letters of four bytes, so that work on slices shows
table_time = partial(Growth, bound=linear("nm"), cap=100)


def pair(rng: Draws, size: int) -> Arguments:
    letters = alphabet(rng, size)
    pieces = letters if size < 9 else [*letters, rng.text(letters, size)]
    return word(rng, pieces, size, 100), word(rng, pieces, size, 100)


def unrelated(rng: Draws, area: int) -> Arguments:
    return long_word(rng, WIDE, isqrt(area)), long_word(rng, WIDE, isqrt(area))


def late_match(rng: Draws, area: int) -> Arguments:
    """A search from the left is slow to find it."""
    n = isqrt(area)
    shared = long_word(rng, WIDE, rng.randint(n // 2, n * 5 // 8))
    return tuple(long_word(rng, WIDE, n - len(shared)) + shared for _ in range(2))


def short_and_long(rng: Draws, area: int) -> Arguments:
    return long_word(rng, "abcd", 16), long_word(rng, "abcd", area // 16)


def is_longest(answer: str, u: str, v: str) -> bool | str:
    for name, w in (("u", u), ("v", v)):
        if answer not in w:
            return f"that is not a substring of {name}"
    best = longest_common_substring(u, v)
    return len(answer) == len(best) or f"the common substring {best!r} is longer"


exercise = Exercise(
    Function(
        longest_common_substring,
        Forbid("Does not use difflib", calls=["difflib"]),
        Correct(
            "Finds a longest common substring",
            60,
            inputs=pair,
            examples=[("aabac", "cabab"), ("aaab", "aab"), ("abxcd", "abycd"), ("naïve#$", "Naïve#$\0")],
            hint="A mismatch sets an entry to 0, and the largest entry can be anywhere. Remember where it was.",
        ),
        table_time(
            "Takes O(nm) time",
            25,
            families={
                "random strings": unrelated,
                "strings with the same second half": late_match,
                "aa…a twice": lambda rng, area: ("a" * isqrt(area), "a" * isqrt(area)),
            },
            sizes=(256, 4096, 65536),
            limit=1.3,
            hint="Extend the previous entry. "
            "Listing the substrings, or comparing from each pair of starts, is too slow.",
        ),
        table_time(
            "Takes O(nm) time when one string is short",
            15,
            families={
                "a short and a long string": short_and_long,
                "a long and a short string": lambda rng, area: short_and_long(rng, area)[::-1],
                "aa…a and 16 letters": lambda rng, area: ("a" * (area // 16), "a" * 15 + "b"),
                "16 letters and aa…a": lambda rng, area: ("a" * 15 + "b", "a" * (area // 16)),
            },
            sizes=(256, 1024, 4096),
            limit=1.7,
            smallest=16,
            hint="The table has one entry for each pair of prefixes. The long string has far more substrings.",
        ),
        verify=is_longest,
    ),
    order=5,
    difficulty=2,
)
