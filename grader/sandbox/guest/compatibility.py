"""Makes the guest behave as a 64-bit Python on a laptop does, wherever a student's code could tell."""

import builtins
import functools
import hashlib
import importlib
import random
import sys
import threading
import warnings
from concurrent.futures import Future, ThreadPoolExecutor
from types import FunctionType
from typing import Any, NoReturn

from grader.sandbox.guest.patching import BuiltIn

_narrow_hash = hash
_set_recursion_limit = sys.setrecursionlimit


def _hash(value: Any) -> int:
    """A 64-bit hash, equal on equal values and the same in every build."""
    method: Any = type(value).__hash__
    if type(method) is FunctionType and method.__module__ != "fractions":
        return _hash(method(value))
    if method is str.__hash__:
        digest = hashlib.blake2b(value.encode("utf-8", "surrogatepass"), digest_size=8).digest()
    elif method is bytes.__hash__:
        digest = hashlib.blake2b(value, digest_size=8).digest()
    elif method is tuple.__hash__:
        digest = hashlib.blake2b(b"%r" % [_hash(item) for item in value], digest_size=8).digest()
    elif method is int.__hash__ or (method is float.__hash__ and value.is_integer()):
        residue = abs(int(value)) % (2**61 - 1)
        return residue if value >= 0 else -2 if residue == 1 else -residue
    else:
        return _narrow_hash(value)
    return int.from_bytes(digest, signed=True)


def _huge(population: Any) -> int:
    """The length of a range that is too long for a 32-bit `len` but not for a 64-bit one, else 0."""
    if type(population) is not range:
        return 0
    length = -((population.start - population.stop) // population.step)
    return length if 2**31 <= length < 2**63 else 0


def _widen_random() -> None:
    choice, choices, sample = random.Random.choice, random.Random.choices, random.Random.sample

    def wide_choice(self: Any, seq: Any) -> Any:
        if type(seq) is range and (length := _huge(seq)):
            return seq[self._randbelow(length)]
        return choice(self, seq)

    def wide_choices(self: Any, population: Any, *weights: Any, k: int = 1, **options: Any) -> Any:
        if _huge(population):
            return [self.choice(population) for _ in range(k)]
        return choices(self, population, *weights, k=k, **options)

    def wide_sample(self: Any, population: Any, k: int, **options: Any) -> Any:
        if not _huge(population):
            return sample(self, population, k, **options)
        chosen: dict[int, None] = {}
        while len(chosen) < k:
            chosen[self.choice(population)] = None
        return list(chosen)

    for name, method in (("choice", wide_choice), ("choices", wide_choices), ("sample", wide_sample)):
        setattr(random.Random, name, method)
        setattr(random, name, getattr(random._inst, name))


def _replace_lru_cache() -> None:
    """Use the version written in Python: recursion through C stops at a depth of about 2,000."""
    accelerated, in_c = vars(functools).copy(), sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    wrapper = vars(importlib.reload(functools))["_lru_cache_wrapper"]
    sys.modules["_functools"] = in_c
    vars(functools).update(accelerated, _lru_cache_wrapper=wrapper)


def _submit_inline(_: object, function: Any, /, *arguments: Any, **keywords: Any) -> Future[Any]:
    future: Future[Any] = Future()
    future.set_result(function(*arguments, **keywords))
    return future


def _no_files(*_: Any, **__: Any) -> NoReturn:
    raise PermissionError("the grader's sandbox has no files")


def _exit(code: object = None) -> NoReturn:
    raise SystemExit(code)


def allow_deep_recursion(deep: bool) -> None:
    """On small inputs the lower limit ends an endless recursion before its budget does."""
    _set_recursion_limit(600_000 if deep else 60_000)


def install() -> None:
    _widen_random()
    _replace_lru_cache()
    warnings.simplefilter("ignore")
    allow_deep_recursion(True)
    sys.set_int_max_str_digits(0)
    vars(sys).update(maxsize=2**63 - 1, setrecursionlimit=lambda limit: None)
    vars(builtins).update(hash=BuiltIn(_hash, "builtins", "hash"), open=_no_files, exit=_exit, quit=_exit)
    # A thread is the usual way to get a deep stack. Its target runs at once, on this one.
    vars(threading).update(stack_size=lambda size=0: 0)
    ThreadPoolExecutor.submit = _submit_inline  # type: ignore[method-assign]
    threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
