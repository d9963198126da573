"""The part of the standard library that exists in the sandbox: only what is imported beforehand does."""

import importlib
import sys

MODULES = """
    __future__ abc argparse array ast base64 binascii bisect calendar cmath codecs collections collections.abc
    concurrent.futures contextlib copy csv dataclasses datetime decimal difflib doctest enum fnmatch fractions
    functools gc graphlib hashlib heapq hmac inspect io itertools json keyword linecache logging marshal math
    numbers operator os os.path pathlib pickle platform pprint queue random re reprlib secrets statistics string
    struct sys textwrap threading time timeit traceback tracemalloc types typing unicodedata unittest uuid warnings
    weakref zlib
"""
_LOADED_LAZILY = """
    _pylong _strptime annotationlib encodings.ascii encodings.cp1252 encodings.idna encodings.latin_1
    encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8_sig
"""


def preload() -> None:
    for name in (MODULES + _LOADED_LAZILY).split():
        if name.partition(".")[0] in sys.stdlib_module_names:
            importlib.import_module(name)
