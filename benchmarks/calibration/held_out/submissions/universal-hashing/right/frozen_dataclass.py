import random
from dataclasses import dataclass, field

P = 2147483659  # the first prime above 2**31


@dataclass(frozen=True)
class Hash:
    m: int
    a: int = field(default_factory=lambda: random.randint(1, P - 1))
    b: int = field(default_factory=lambda: random.randint(0, P - 1))

    def __call__(self, key):
        return (self.a * key + self.b) % P % self.m


print(Hash(10)(42))
