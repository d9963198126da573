from itertools import combinations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rapidfuzz.distance import LCSseq

from reference import strings

words = st.text("abc", max_size=9)
patterns = st.text("ab", min_size=1, max_size=4)


def substrings(w):
    return {w[i:j] for j in range(len(w) + 1) for i in range(j + 1)}


def subsequences(w):
    return {"".join(letters) for size in range(len(w) + 1) for letters in combinations(w, size)}


@given(st.text("ab", max_size=20))
@example("aabaaab")
def test_borders(w):
    prefixes = [w[: i + 1] for i in range(len(w))]
    assert strings.borders(w) == [max(k for k in range(len(p)) if p.endswith(p[:k])) for p in prefixes]


@given(st.text("ab", max_size=40), patterns)
@example("abab", "abb")
@example("a", "b")
@example("aaaa", "aaa")
def test_occurrences(text, pattern):
    starts = [i for i in range(len(text)) if text.startswith(pattern, i)]
    assert strings.find_all(text, pattern) == starts
    assert strings.count_occurrences(text, pattern) == len(starts)


def test_an_empty_pattern_is_refused():
    with pytest.raises(ValueError, match="empty"):
        strings.find_all("a", "")
    with pytest.raises(ValueError, match="empty"):
        strings.repeats("", "a")


@given(st.text("abc", max_size=3), patterns, words)
def test_subsequences(x, u, w):
    within = subsequences(w)
    assert strings.is_subsequence(x, w) == (x in within)
    assert strings.repeats(u, w) == max(n for n in range(len(w) + 1) if u * n in within)


@given(words)
def test_counting(w):
    assert strings.distinct_substrings(w) == len(substrings(w))
    assert strings.distinct_subsequences(w) == len(subsequences(w))


@given(words, words)
@example("a", "aa")
def test_longest_common_parts(u, v):
    for longest, parts in (strings.lcs, subsequences), (strings.longest_common_substring, substrings):
        common = parts(u) & parts(v)
        assert longest(u, v) in common
        assert len(longest(u, v)) == max(map(len, common))


@given(st.text("acgt", min_size=20, max_size=60), st.text("acgt", max_size=60))
def test_lcs_agrees_with_rapidfuzz(u, v):
    assert len(strings.lcs(u, v)) == LCSseq.similarity(u, v)
