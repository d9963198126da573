from itertools import product

import pytest

from reference.orders import length_lex_leq, lex_leq, nth_string, prefix_leq


@pytest.mark.parametrize("alphabet", ["a", "ab", "ba", "z0A"])
def test_all_short_strings(alphabet):
    words = ["".join(letters) for size in range(4) for letters in product(alphabet, repeat=size)]
    assert [nth_string(alphabet, i) for i in range(len(words))] == words
    for (i, x), (j, y) in product(enumerate(words), repeat=2):
        assert prefix_leq(x, y) == y.startswith(x)
        assert lex_leq(x, y, alphabet) == ([*map(alphabet.index, x)] <= [*map(alphabet.index, y)])
        assert length_lex_leq(x, y, alphabet) == (i <= j)


def test_a_huge_index():
    assert nth_string("01", 3**200) == bin(3**200 + 1)[3:]
