"""Numbers, lists and untrusted text, as they are written in a sentence."""

import re
from collections.abc import Iterable
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from math import floor, log2, log10
from typing import Any, TypeVar

T = TypeVar("T")

_SMALLEST_PERCENTAGE = 1e-5  # a smaller probability is written as a power of ten
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

# Control characters except tab and newline, marks that break or reorder a line, surrogates and non-characters.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def escape_code(character: str) -> str:
    """The character as Python escapes it, such as `\\x1b`."""
    return ascii(character)[1:-1]


def visible(value: T) -> T:
    """A string, or a list or dataclass of them, with escapes for what could mislead a terminal, a page or a parser.

    Joiners and no-break spaces stay, because names and sentences in many languages need them.
    """
    result: Any = value
    if isinstance(value, str):
        result = _UNSAFE.sub(lambda match: escape_code(match[0]), value)
    elif isinstance(value, list):
        result = [visible(item) for item in value]
    elif is_dataclass(value) and not isinstance(value, type):
        result = replace(value, **{field.name: visible(getattr(value, field.name)) for field in fields(value)})
    return result  # type: ignore[no-any-return]


def printable(text: str) -> str:
    """Stricter than `visible`, for code and values: there, any character that cannot be seen may be the bug."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t" else escape_code(c) for c in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str]) -> str:
    """As "a, b and c"."""
    names = list(items)
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def number(value: float) -> str:
    """Points, with at most two decimals and no thousands separator."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def percent(probability: float, digits: int = 3) -> str:
    if 0 < probability < _SMALLEST_PERCENTAGE:
        factor, exponent = f"{float(probability):.1e}".split("e")
        return _power(factor, int(exponent))
    return f"{100 * probability:.{digits}g}%"


def from_bits(bits: float) -> str:
    """The probability 2 ** -bits, rounded down to two digits, even if it is too small for a float."""
    logarithm = -max(0, bits) * log10(2)
    exponent = floor(logarithm)
    digits = floor(10 ** (logarithm - exponent + 1) + 1e-9) / 10
    if bits > -log2(_SMALLEST_PERCENTAGE):
        return _power(f"{digits:.1f}", exponent)
    return percent(digits * 10.0**exponent)


def _power(digits: str, exponent: int) -> str:
    factor = "" if digits == "1.0" else f"{digits.removesuffix('.0')}·"
    return f"{factor}10{str(exponent).translate(_RAISED)}"


def fraction(probability: float) -> str:
    """As "1/3 = 33.3%" if it is a simple fraction, and otherwise as a percentage."""
    simple = Fraction(probability).limit_denominator(1000)
    if simple.denominator > 1 and abs(simple - probability) < 1e-12:
        return f"{simple} = {percent(probability)}"
    return percent(probability)
