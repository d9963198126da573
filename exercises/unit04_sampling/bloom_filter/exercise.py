from collections.abc import Callable
from random import Random
from typing import Any

from grader.authoring import Arguments, Case, Correct, Draws, ErrorRate, Exercise, Function, Growth, Mean, constant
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


def fill_then_count(make: Any, bits: int, hashes: int, added: int, asked: int, seed: int) -> tuple[int, int]:
    """How many of a sample of the added strings it forgets, and how many of the other strings it finds."""
    rng, bloom = Random(seed), make(bits, hashes)
    items = [f"{rng.getrandbits(48):x}" for _ in range(added + asked)]
    for item in items[:added]:
        bloom.add(item)
    forgotten = sum(item not in bloom for item in items[added - 1 :: -(1 + added // 40)])
    return forgotten, sum(item in bloom for item in items[added:])


def theory(bits: int, hashes: int, added: int) -> float:
    return (1 - (1 - 1 / bits) ** (hashes * added)) ** hashes


def filled(bits: int, hashes: int, added: int, asked: int) -> Case:
    expected = theory(bits, hashes, added) * asked
    about = (
        f"It counts the false positives among {asked} strings, after {added:,} others were added. "
        f"With {bits:,} bits and k = {hashes} there should be about {expected:.0f}."
    )
    return Case(lambda rng: (bits, hashes, added, asked, rng.getrandbits(32)), about)


def far_from_theory(counts: tuple[int, int], bits: int, hashes: int, added: int, asked: int, seed: int) -> bool:
    return not 0.5 <= counts[1] / asked / theory(bits, hashes, added) <= 2


def forgets_nothing(counts: tuple[int, int], *_: int) -> bool | str:
    return counts[0] == 0 or f"it did not find {counts[0]} of the strings that were added"


def member(rng: Draws, size: int) -> Arguments:
    added = rng.list(lambda: rng.text("a Bé中", size // 2), size, 1)
    return rng.randint(1, 8 * size), rng.randint(1, min(size, 16)), added, rng.choice(added)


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
    never_added(101, 1, 4, lambda rng: f"{rng.randrange(10**6):-^500}", "The strings differ only in the middle."),
    never_added(128, 4, 16, lambda rng: f"student-{rng.randrange(1000)}@example.org", "The strings look alike."),
    never_added(641, 2, 60, lambda rng: "".join(rng.sample("abcdefg", 7)), "The strings are anagrams."),
]

exercise = Exercise(
    Function(
        BloomFilter,
        Correct(
            "Never forgets an item",
            20,
            inputs=member,
            hint="`add` and `in` must compute the same positions for an item, whatever string it is.",
        ),
        ErrorRate(
            "Has few false positives",
            30,
            cases=lambda rng: NEVER_ADDED,
            wrong=lambda found, *_: found,
            event="a false positive",
            bound=lambda bits, hashes, added, asked: 2 * theory(bits, hashes, len(added)),
            worse=lambda bits, hashes, added, asked: {1: 0.3, 2: 0.14, 4: 0.11}[hashes],
            hint="Each hash function must differ from the others, and depend on every letter and on their order.",
        ),
        driver=add_then_ask,
        expect=lambda bits, hashes, added, asked: asked in added,
    ),
    Function(
        BloomFilter,
        Correct(
            "Keeps hundreds of items",
            5,
            inputs=lambda rng, size: (rng.randint(1, 32768), rng.randint(1, 2), size, 0, rng.getrandbits(32)),
            up_to=500,
            count=3,
            hint="A bit that is set stays set, however many items follow.",
        ),
        Mean(
            "Uses its m bits and k hash functions",
            15,
            cases=lambda rng: [filled(1021, 1, 105, 500), filled(1021, 16, 129, 250), filled(32749, 1, 3000, 300)],
            of=far_from_theory,
            event="share of filters whose rate is not between p/2 and 2p",
            bound=0.2,
            worse=0.9,
            high=1,
            hint="Use exactly `bits` bits and `hashes` hash functions, and keep nothing else about the items.",
        ),
        driver=fill_then_count,
        verify=forgets_nothing,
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
            sizes=(128, 1024, 4096),
            max_bytes=64_000,
            hint="Store only the bits, never the items or their hashes.",
        ),
        driver=add_many,
        expect=lambda n: True,
    ),
    order=4,
    accepted=["range:BloomFilter.hashes"],  # the statement stops at 16
)
