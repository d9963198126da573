"""Substrings, which are contiguous, and subsequences, which need not be: finding, counting, sharing."""

from collections.abc import Iterator


def borders(pattern: str) -> list[int]:
    """Entry i is the length of the longest proper border of `pattern[:i+1]`. O(m).

    A border is both a prefix and a suffix. The second longest border is the longest border of the longest one.

    >>> borders("abacabab")
    [0, 0, 1, 0, 1, 2, 3, 2]
    """
    border = [0] * len(pattern)
    matched = 0
    for i in range(1, len(pattern)):
        while matched > 0 and pattern[i] != pattern[matched]:
            matched = border[matched - 1]
        if pattern[i] == pattern[matched]:
            matched += 1
        border[i] = matched
    return border


def find_all(text: str, pattern: str) -> list[int]:
    """Every start of a non-empty pattern in the text, ascending, by Knuth, Morris and Pratt. O(n+m).

    `matched` rises by at most 1 per letter and every fallback lowers it, so there are at most n fallbacks.

    >>> find_all("aaabcacabacac", "abac"), find_all("aaaa", "aaa")
    ([7], [0, 1])
    """
    if not pattern:
        raise ValueError("the pattern must not be empty")
    border = borders(pattern)
    starts = []
    matched = 0
    for i, letter in enumerate(text):
        while matched > 0 and letter != pattern[matched]:
            matched = border[matched - 1]
        if letter == pattern[matched]:
            matched += 1
        if matched == len(pattern):
            starts.append(i + 1 - matched)
            matched = border[matched - 1]
    return starts


def count_occurrences(text: str, pattern: str) -> int:
    """How often a non-empty pattern occurs in the text, including overlaps. O(n+m).

    >>> count_occurrences("ababa", "aba")
    2
    """
    return len(find_all(text, pattern))


def is_subsequence(x: str, w: str) -> bool:
    """Whether erasing letters from w can leave x. Matching each letter as early as possible takes O(|w|).

    >>> is_subsequence("ace", "abcde"), is_subsequence("ca", "abc")
    (True, False)
    """
    matched = 0
    for letter in w:
        if matched < len(x) and letter == x[matched]:
            matched += 1
    return matched == len(x)


def repeats(u: str, x: str) -> int:
    """The largest n such that uⁿ is a subsequence of x, for a non-empty u. O(|x|).

    >>> repeats("ab", "aabbacba")
    2
    """
    if not u:
        raise ValueError("u must not be empty")
    matched = 0
    for letter in x:
        if letter == u[matched % len(u)]:
            matched += 1
    return matched // len(u)


def common_suffixes(u: str, v: str) -> Iterator[list[int]]:
    """The rows of the table whose entry i, j is the length of the longest common suffix of u[:i], v[:j].

    O(nm) time and O(m) space.

    >>> list(common_suffixes("ab", "cab"))
    [[0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 2]]
    """
    row = [0] * (len(v) + 1)
    yield row
    for a in u:
        row = [0] + [row[j] + 1 if a == b else 0 for j, b in enumerate(v)]
        yield row


def distinct_substrings(w: str) -> int:
    """How many different substrings w has, including the empty one. O(n²).

    Of the i substrings that end at i, the new ones are those longer than any that also ends earlier.

    >>> distinct_substrings("abab")
    8
    """
    return 1 + sum(i - max(row[:i], default=0) for i, row in enumerate(common_suffixes(w, w)))


def distinct_subsequences(w: str) -> int:
    """How many different subsequences w has, including the empty one. O(n) additions.

    Appending a letter to each subsequence so far gives all those that end in it, the old ones included.

    >>> distinct_subsequences("abab")
    12
    """
    total = 1
    ending_in: dict[str, int] = {}
    for letter in w:
        new = total - ending_in.get(letter, 0)
        ending_in[letter] = total
        total += new
    return total


def lcs(u: str, v: str) -> str:
    """A longest common subsequence, in O(nm) time and space.

    >>> lcs("cata", "gatta")
    'ata'
    """
    length = [[0] * (len(v) + 1) for _ in range(len(u) + 1)]  # length[i][j] is that for u[:i] and v[:j]
    for i, a in enumerate(u, 1):
        for j, b in enumerate(v, 1):
            length[i][j] = length[i - 1][j - 1] + 1 if a == b else max(length[i - 1][j], length[i][j - 1])
    letters = []
    i, j = len(u), len(v)
    while i > 0 and j > 0:
        if u[i - 1] == v[j - 1]:
            letters.append(u[i - 1])
            i, j = i - 1, j - 1
        elif length[i][j] == length[i - 1][j]:
            i -= 1
        else:
            j -= 1
    return "".join(reversed(letters))


def longest_common_substring(u: str, v: str) -> str:
    """A longest common substring, in O(nm) time and O(m) space.

    >>> longest_common_substring("aabac", "cabab")
    'aba'
    """
    length, end = max((max(row), i) for i, row in enumerate(common_suffixes(u, v)))
    return u[end - length : end]
