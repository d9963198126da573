from collections.abc import Callable
from typing import Any

from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, constant
from reference.hashing import BloomFilter


def add_then_ask(make: Any, bits: int, hashes: int, added: list[str], asked: str) -> bool:
    bloom = make(bits, hashes)
    for item in added:
        bloom.add(item)
    return asked in bloom


def add_many(make: Any, n: int) -> bool:
    bloom = make(64, 2)
    for number in range(n):
        bloom.add(f"item {number}")
    return "item 0" in bloom


def ask_a_new_filter(make: Any, item: str) -> bool:
    make(64, 2).add(item)
    return item in make(64, 2)


def member(rng: Draws, size: int) -> Arguments:
    added = rng.list(lambda: rng.text("a Bé中", size // 2), size, 1)
    return rng.randint(1, 8 * size), rng.randint(1, 1 + size // 3), added, rng.choice(added)


def never_added(bits: int, hashes: int, n: int, item: Callable[[Draws], str], about: str) -> Case:
    def arguments(rng: Draws) -> Arguments:
        items: dict[str, None] = {}
        while len(items) <= n:
            items[item(rng)] = None
        *added, asked = items
        return bits, hashes, added, asked

    return Case(arguments, f"The last string was never added. {about}")


NEVER_ADDED = [
    never_added(101, 1, 4, lambda rng: str(rng.randrange(10**6)), "There is one hash function."),
    never_added(127, 4, 16, lambda rng: f"{rng.getrandbits(40):x}", "The strings are random."),
    never_added(128, 4, 16, lambda rng: f"student-{rng.randrange(1000)}@example.org", "The strings look alike."),
    never_added(641, 2, 60, lambda rng: "".join(rng.sample("abcdefg", 7)), "The strings are anagrams."),
]

exercise = Exercise(
    Function(
        BloomFilter,
        Correct(
            "Never forgets an item",
            30,
            inputs=member,
            hint="`add` and `in` must compute the same positions for an item, whatever string it is.",
        ),
        ErrorRate(
            "Has few false positives",
            40,
            cases=lambda rng: NEVER_ADDED,
            wrong=lambda found, *_: found,
            event="a false positive",
            bound=lambda bits, hashes, added, asked: 2 * (1 - (1 - 1 / bits) ** (hashes * len(added))) ** hashes,
            worse=lambda bits, hashes, added, asked: {1: 0.3, 2: 0.14, 4: 0.11}[hashes],
            hint="Each hash function must differ from the others, and depend on every letter and on their order.",
        ),
        driver=add_then_ask,
        expect=lambda bits, hashes, added, asked: asked in added,
    ),
    Function(
        BloomFilter,
        Correct("Starts empty", 5, examples=[("a",)], hint="Make the bits in `__init__`: each filter needs its own."),
        driver=ask_a_new_filter,
    ),
    Function(
        BloomFilter,
        Growth(
            "Does not grow as items are added",
            25,
            meter="bytes",
            bound=constant(),
            families={"distinct items": lambda rng, n: (n,)},
            sizes=(64, 256, 1024),
            max_bytes=64_000,
            hint="Store only the bits, never the items or their hashes.",
        ),
        driver=add_many,
        expect=lambda n: True,
    ),
    order=4,
)
