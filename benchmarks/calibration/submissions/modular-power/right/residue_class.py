from dataclasses import dataclass
@dataclass(frozen=True)
class Residue:
    value: int
    modulus: int
    def __mul__(self, other):
        return Residue(self.value * other.value % self.modulus, self.modulus)
    def __pow__(self, e):
        low, high = Residue(1 % self.modulus, self.modulus), self
        for bit in bin(e)[2:]:
            low, high = (low * high, high * high) if bit == "1" else (low * low, low * high)
        return low
def power_mod(base, exponent, modulus):
    return (Residue(base % modulus, modulus) ** exponent).value
