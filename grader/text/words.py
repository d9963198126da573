"""Counts, probabilities and untrusted text, as they stand in a sentence."""

from fractions import Fraction


def printable(text: str) -> str:
    """Control characters and lone surrogates, written as escapes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(probability: float) -> str:
    return f"{100 * probability:.3g}%"


def fraction(probability: float) -> str:
    """As "1/3 = 33.3%" if it is a simple fraction, and else as a percentage."""
    simple = Fraction(probability).limit_denominator(1000)
    return f"{simple} = " * (simple.denominator > 1 and abs(simple - probability) < 1e-12) + percent(probability)
