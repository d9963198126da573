import secrets
from typing import Iterator, TypeVar

T = TypeVar("T")


def _ascending(xs: list[T]) -> Iterator[T]:
    match xs:
        case []:
            return
        case [only]:
            yield only
        case _:
            p = secrets.choice(xs)
            yield from _ascending(list(filter(lambda x: x < p, xs)))
            yield from filter(lambda x: x == p, xs)
            yield from _ascending(list(filter(lambda x: x > p, xs)))


def quicksort(items: list[T]) -> list[T]:
    return [*_ascending(items)]
