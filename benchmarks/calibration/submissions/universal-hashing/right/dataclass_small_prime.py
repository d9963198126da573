from dataclasses import dataclass, field
from random import randint

PRIME = 2147483659  # the first prime above 2 ** 31


@dataclass
class Hash:
    m: int
    a: int = field(default_factory=lambda: randint(1, PRIME - 1))
    b: int = field(default_factory=lambda: randint(0, PRIME - 1))

    def __call__(self, key):
        if not 0 <= key < 2 ** 31:
            raise ValueError("key out of range")
        return ((self.a * key + self.b) % PRIME) % self.m
