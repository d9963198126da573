from random import Random

from grader.inputs.draws import draw
from grader.inputs.shrinking import shrink


def test_a_large_input_that_will_not_shrink_is_given_up_early():
    made = []

    def numbers(rng, size):
        made.append(size)
        return [rng.randrange(9) * 0 for _ in range(2000)], 1

    start = draw(numbers, 1, source=Random(1))
    assert shrink(numbers, start, lambda arguments: False) == start
    assert len(made) < 300
