"""Three orders on strings. An alphabet is a string of different letters, from the smallest to the largest."""


def prefix_leq(x: str, y: str) -> bool:
    """Whether x is a prefix of y: a partial order. O(|x|).

    >>> prefix_leq("ab", "aba"), prefix_leq("ab", "aab"), prefix_leq("aab", "ab")
    (True, False, False)
    """
    return y[: len(x)] == x


def lex_leq(x: str, y: str, alphabet: str) -> bool:
    """Whether x is y or comes before it in a dictionary. O(|x| + |alphabet|).

    >>> lex_leq("aab", "ab", "ab"), lex_leq("aab", "ab", "ba")
    (True, False)
    """
    for a, b in zip(x, y, strict=False):
        if a != b:
            return alphabet.index(a) < alphabet.index(b)
    return len(x) <= len(y)


def length_lex_leq(x: str, y: str, alphabet: str) -> bool:
    """Whether x is shorter than y, or equally long and lexicographically ≤ y. O(|x| + |alphabet|).

    >>> length_lex_leq("ab", "aab", "ab"), length_lex_leq("ba", "ab", "ab")
    (True, False)
    """
    return len(x) < len(y) or (len(x) == len(y) and lex_leq(x, y, alphabet))


def nth_string(alphabet: str, index: int) -> str:
    """The string at an index ≥ 0 in length-lex order, in one division for each letter of the answer.

    It is the index written in base k = |alphabet|, with the digits 1..k in place of 0..k−1.

    >>> [nth_string("ab", index) for index in range(8)]
    ['', 'a', 'b', 'aa', 'ab', 'ba', 'bb', 'aaa']
    """
    letters = []
    while index > 0:
        index, digit = divmod(index - 1, len(alphabet))
        letters.append(alphabet[digit])
    return "".join(reversed(letters))
