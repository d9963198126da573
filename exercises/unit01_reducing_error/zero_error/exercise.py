from collections.abc import Callable
from itertools import chain, cycle

from grader.authoring import Arguments, Coin, Correct, Exercise, Function, InGuest, Mean, Script
from reference.amplification import decide


def proves_after(failures: int) -> Callable[[], bool]:
    return chain([False] * failures, cycle([True, False, False, True])).__next__


def never_proves() -> Callable[[], bool]:
    return lambda: False


def unlucky(truth: bool, failures: int) -> Arguments:
    true, false = InGuest(proves_after, failures, plain=True), InGuest(never_proves, plain=False)
    return (true, false) if truth else (false, true)


exercise = Exercise(
    Function(
        decide,
        Correct(
            "Is never wrong",
            60,
            inputs=lambda rng, size: unlucky(rng.choice((True, False)), rng.randrange(size)),
            examples=[unlucky(truth, 5000) for truth in (True, False)],
            up_to=200,
            count=20,
            hint="A test that finds nothing proves nothing. Keep calling both until one of them gives `True`.",
        ),
        Mean(
            "Makes at most 20 calls on average",
            40,
            kind="complexity",
            cases=lambda rng: [(Coin(0.5), Script([], False)), (Script([], False), Coin(0.5))],
            of="calls",
            event="mean number of calls",
            bound=20,
            worse=30,
            high=60,
            hint="Alternate between the two tests, and stop at the first proof.",
        ),
        expect=lambda yes_is_true, no_is_true: yes_is_true,
    ),
    order=5,
    difficulty=1,
)
