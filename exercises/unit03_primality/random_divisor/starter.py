import math
import random


def find_divisor(n, tries):
    """Return a proper divisor of n, or None if this many guesses find none."""
    raise NotImplementedError
