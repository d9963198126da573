from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import hashing
from reference.hashing import BloomFilter, Hash, duplicates


@given(st.lists(st.integers(0, 5) | st.text("ab", max_size=1) | st.none()))
def test_duplicates(items):
    assert duplicates(items) == [x for i, x in enumerate(items) if items.count(x) > 1 and x not in items[:i]]


def collide(m, x, y):
    h = Hash(m)
    return h(x) == h(y)


def test_the_family_is_universal_for_a_small_prime(chance, monkeypatch):
    monkeypatch.setattr(hashing, "PRIME", 11)
    for x, y in combinations(range(11), 2):
        assert chance(lambda x=x, y=y: collide(4, x, y)) <= Fraction(1, 4)


@pytest.mark.parametrize("other", [1, 8, 2**30, 2**31 - 1])
def test_related_keys_collide_no_more_than_others(other):
    assert sum(collide(8, 0, other) for _ in range(4000)) / 4000 == pytest.approx(1 / 8, abs=0.02)


@given(st.lists(st.text()), st.integers(1, 200), st.integers(1, 9))
def test_a_filter_denies_nothing_that_was_added(items, bits, hashes):
    seen = BloomFilter(bits, hashes)
    for item in [*items, "", " ", "\ud800"]:
        seen.add(item)
    assert all(item in seen for item in [*items, "", " ", "\ud800"])


def test_false_positives_come_at_the_ideal_rate():
    false_positives = 0
    for trial in range(500):
        seen = BloomFilter(64, 4)
        for i in range(8):
            seen.add(f"{trial}-{i}")
        false_positives += sum(f"{trial}-{i}" in seen for i in range(8, 108))
    assert false_positives / 50_000 == pytest.approx(0.02535, abs=0.003)
