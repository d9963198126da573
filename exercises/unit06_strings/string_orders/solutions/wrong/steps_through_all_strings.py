# Caught by: Takes time polynomial in the answer's length
from itertools import count, product


def nth_string(alphabet, index):
    for length in count():
        for letters in product(alphabet, repeat=length):
            if index == 0:
                return "".join(letters)
            index -= 1
