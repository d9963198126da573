"""A file's bytes as text."""

from collections.abc import Sequence

from charset_normalizer import from_bytes

ENCODINGS = ("ascii", "utf_8", "utf_16", "utf_32", "cp1252")  # UTF-16 and UTF-32 only with a byte order mark


def decode(data: bytes, encodings: Sequence[str] = ENCODINGS) -> str | None:
    """The text in the first encoding that fits, without a byte order mark. None if no encoding fits.

    The order decides, not the library's guess of the language, which can take short UTF-8 for a code page.
    """
    readings = from_bytes(data, cp_isolation=list(encodings), threshold=100, preemptive_behaviour=False)
    first = min(readings, key=lambda reading: encodings.index(reading.encoding), default=None)
    return None if first is None else str(first)
