from itertools import combinations
from math import comb

from grader.authoring import Correct, Distribution, Draws, ErrorRate, Exercise, Function, Growth, Stream, constant

from .model import sample


def stream_and_k(rng: Draws, size: int) -> tuple[Stream, int]:
    n = rng.randint(1, size)
    return Stream(range(10, 10 + n)), rng.randint(1, n)


def is_subset(kept: list[int], stream: Stream, k: int) -> bool | str:
    return len(kept) == len(set(kept) & set(stream)) == k or f"that is not {k} different items of the stream"


def uniform(stream: Stream, k: int) -> dict[frozenset[int], float]:
    items = list(stream)
    return {frozenset(subset): 1 / comb(len(items), k) for subset in combinations(items, k)}


exercise = Exercise(
    Function(
        sample,
        Correct("Returns k items of the stream", 20, inputs=stream_and_k, hint="The stream can be read only once."),
        Distribution(
            "Makes every subset equally likely",
            40,
            cases=lambda rng: [(Stream(rng.sample(range(100), n)), k) for n, k in ((3, 1), (4, 2))],
            expected=uniform,
            outcome=frozenset,
            hint="Item number i, counting from 1, must be kept with probability k/i.",
        ),
        ErrorRate(
            "Draws from all of a long stream",
            10,
            cases=lambda rng: [(Stream(range(4096)), rng.randint(40, 80))],
            wrong=lambda kept, stream, k: max(kept) < 2048,
            bound=lambda stream, k: 2**-k,
            worse=0.5,
            event="a sample from the first half only",
            hint="Read the stream to its end.",
        ),
        Growth(
            "Uses memory that does not grow with n",
            30,
            meter="bytes",
            bound=constant(),
            max_bytes=50_000,
            families={"long streams": lambda rng, n: (Stream(range(1000, 1000 + n)), 5)},
            sizes=(256, 1024, 4096),
            hint="Never store the stream. Decide about each item as it arrives.",
        ),
        verify=is_subset,
    ),
)
