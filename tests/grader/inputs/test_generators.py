import pytest

from grader.authoring import Draws, related_strings
from grader.inputs.searching import uniform, unusual
from reference.distances import edit_distance


@pytest.mark.parametrize("alphabet", ["a", "xy", "acgt中"])
def test_related_strings_keep_to_their_size_and_alphabet(alphabet):
    def pairs(rng, size):
        return related_strings(rng, size, alphabet)

    found = [*uniform(pairs, 40, 100, Draws(1)), *unusual(pairs, 40, 100, Draws(2), [7, "z"])]
    assert len(found) == 200
    for each in found:
        assert all(len(text) <= each.drawn.size and set(text) <= set(alphabet) for text in each.arguments)


def test_related_strings_are_often_long_and_sometimes_close():
    pairs = [related_strings(Draws(seed), 40) for seed in range(100)]
    distances = [edit_distance(u, v) for u, v in pairs if max(len(u), len(v)) == 40]
    assert len(distances) > 50
    assert sum(0 < distance < 8 for distance in distances) > 5
    assert sum(distance > 20 for distance in distances) > 5
    assert {"\0", "A", "😀"} <= {letter for u, v in pairs for letter in u + v}
