from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from grader.inputs.draws import draw
from grader.inputs.searching import unusual
from grader.inputs.swarm import Swarm

CONSTANTS = st.lists(st.integers(-50, 10**7) | st.characters(), max_size=6)


def everything(rng, size):
    while (odd := rng.randrange(size + 1)) % 2 == 0:
        pass
    return (
        odd,
        rng.list(lambda: rng.randint(-3, size), size, 1),
        rng.text("abc", size),
        rng.sample(range(10**6), size),
        rng.choices("xyz", [0, 1, 0], k=size),
        [rng.randrange(10, 10**9, 5) for _ in range(size)],
        [rng.random() for _ in range(size)],
    )


@settings(derandomize=True, deadline=None)
@given(st.integers(), st.integers(1, 30), CONSTANTS)
def test_a_biased_input_is_one_that_the_generator_could_make(seed, size, constants):
    drawn = Swarm(Random(seed), constants).drawn(everything, size)
    assert draw(everything, size, drawn.picks) == drawn
    odd, numbers, text, sample, weighted, wide, reals = drawn.arguments
    assert odd % 2 == 1
    assert 1 <= len(numbers) <= size
    assert all(-3 <= number <= size for number in numbers)
    assert set(text) <= set("abc")
    assert weighted == ["y"] * size
    assert all(number in range(10, 10**9, 5) for number in wide)
    assert len(set(sample)) == len(set(wide)) == len(set(reals) - {0}) == size


def lists(constants=()):
    def numbers(rng, size):
        return (rng.list(lambda: rng.randint(1, 5000), size),)

    return [each.arguments[0] for each in unusual(numbers, 100, 100, Random(0), constants)]


def test_it_makes_what_uniform_draws_do_not():
    found = lists()
    assert any(len(numbers) == 100 and len(set(numbers)) == 1 for numbers in found)
    assert any({1, 5000} <= set(numbers) for numbers in found)
    assert any(len(set(numbers)) > 50 and numbers == sorted(numbers) for numbers in found)


def test_constants_become_lengths_and_values_only_within_their_ranges():
    assert any(len(numbers) == 77 and 1234 in numbers for numbers in lists([77, 1234]))
    assert all(len(numbers) <= 100 and max(numbers, default=1) <= 5000 for numbers in lists([101, 5001]))
