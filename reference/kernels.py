"""String kernels: dot products of feature vectors, most of which are far too long to write down."""

from collections import Counter

from reference.distances import cost_table
from reference.strings import common_suffixes


def spectrum(w: str, p: int) -> Counter[str]:
    """How often each substring of length p ≥ 1 occurs in w. O(pn).

    >>> spectrum("abab", 2)
    Counter({'ab': 2, 'ba': 1})
    """
    return Counter(w[i : i + p] for i in range(len(w) - p + 1))


def spectrum_kernel(x: str, y: str, p: int) -> int:
    """The number of pairs of equal substrings of length p ≥ 1, one in x and one in y. O(p(n+m)).

    >>> spectrum_kernel("aaba", "abac", 2)
    2
    """
    in_x, in_y = spectrum(x, p), spectrum(y, p)
    return sum(count * in_y[substring] for substring, count in in_x.items())


def parikh_kernel(x: str, y: str) -> int:
    """The dot product of the two strings' letter counts. O(n+m).

    >>> parikh_kernel("aaba", "bbac")
    5
    """
    return spectrum_kernel(x, y, 1)


def all_substrings_kernel(x: str, y: str) -> int:
    """The number of pairs of equal substrings, the empty one counted once. O(nm).

    The number of pairs that end at i in x and j in y is the length of the longest common suffix of x[:i], y[:j].

    >>> all_substrings_kernel("aaba", "bbac")
    7
    """
    return 1 + sum(sum(row) for row in common_suffixes(x, y))


def all_subsequences_kernel(x: str, y: str) -> int:
    """The number of pairs of equal subsequences, the empty one counted once. O(nm) additions.

    >>> all_subsequences_kernel("aaba", "bbac"), all_subsequences_kernel("aa", "a")
    (8, 3)
    """
    row = [1] * (len(y) + 1)  # row[j] is the kernel of y[:j] and the part of x read so far
    for a in x:
        above, row = row, [1]
        using_a = 0  # the pairs that match a with a letter of y[:j]
        for j, b in enumerate(y, 1):
            if a == b:
                using_a += above[j - 1]
            row.append(above[j] + using_a)
    return row[-1]


def gap_weighted_kernel(x: str, y: str, p: int, decay: float) -> float:
    """The sum over pairs of equal subsequences of length p ≥ 1 of decay^(span in x + span in y). O(pnm).

    A span runs from an occurrence's first letter to its last, both included.

    >>> gap_weighted_kernel("cat", "car", 2, 0.5), gap_weighted_kernel("a", "a", 2, 0.5)
    (0.0625, 0.0)
    """
    # Entry i, j sums the pairs of the current length within x[:i] and y[:j], with their spans stretched
    # to i and j. The one pair of length 0 has no span to stretch.
    stretched = [[1.0] * (len(y) + 1) for _ in range(len(x) + 1)]
    total = 0.0
    for _ in range(p):
        shorter, stretched = stretched, [[0.0] * (len(y) + 1) for _ in range(len(x) + 1)]
        total = 0.0
        for i, a in enumerate(x, 1):
            using_a = 0.0
            for j, b in enumerate(y, 1):
                ending_here = decay * decay * shorter[i - 1][j - 1] if a == b else 0.0
                total += ending_here
                using_a = decay * using_a + ending_here
                stretched[i][j] = decay * stretched[i - 1][j] + using_a
    return total


def count_alignments(x: str, y: str) -> int:
    """The number of optimal unit-cost alignments: cheapest paths through the edit table. O(nm) additions.

    It is not a kernel, since on "a" and "aa" its Gram matrix [[1, 2], [2, 1]] has the eigenvalue −1.

    >>> count_alignments("a", "aa"), count_alignments("abaacaba", "bacaab")
    (2, 10)
    """
    d = cost_table(x, y, lambda a, b: int(a != b))
    paths = [[1] * (len(y) + 1) for _ in range(len(x) + 1)]
    for i, a in enumerate(x, 1):
        for j, b in enumerate(y, 1):
            deleting = paths[i - 1][j] if d[i][j] == d[i - 1][j] + 1 else 0
            inserting = paths[i][j - 1] if d[i][j] == d[i][j - 1] + 1 else 0
            pairing = paths[i - 1][j - 1] if d[i][j] == d[i - 1][j - 1] + (a != b) else 0
            paths[i][j] = deleting + inserting + pairing
    return paths[-1][-1]
