import itertools
import math
import random


def sample_size(ratio, epsilon, delta):
    top = 3 * math.log(2 / delta)
    return int(math.ceil(top / (ratio * epsilon ** 2)))


def draws(universe):
    size = len(universe)
    while True:
        i = random.getrandbits(size.bit_length())
        if i < size:
            yield universe[i]


def estimate(universe, is_hit, samples):
    answers = [bool(is_hit(e)) for e in itertools.islice(draws(universe), samples)]
    return answers.count(True) / samples


if __name__ == "__main__":
    print(estimate(range(100), lambda x: x < 20, 200))
