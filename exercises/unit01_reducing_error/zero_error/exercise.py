from collections.abc import Callable
from itertools import chain, cycle, repeat

from grader.authoring import Arguments, Box, Coin, Correct, Draws, Exercise, Function, InGuest, Mean, Script
from reference.amplification import decide

MOST_FAILURES = 20_000


def proves_after(failures: int) -> Callable[[], bool]:
    return chain(repeat(False, failures), cycle([True, False, False, True])).__next__


def never_proves() -> Callable[[], bool]:
    return lambda: False


def in_order(truth: bool, true: object, false: object) -> Arguments:
    return (true, false) if truth else (false, true)


def unlucky(rng: Draws, size: int) -> Arguments:
    answers = [*[False] * rng.randrange(size), True, *rng.list(lambda: rng.choice((False, True)), min(size, 4))]
    return in_order(rng.choice((True, False)), Script(answers, True), Script([], False))


def unluckiest(truth: bool) -> Arguments:
    """These tests run in the sandbox, where so many calls are cheap."""
    return in_order(truth, InGuest(proves_after, MOST_FAILURES, plain=True), InGuest(never_proves, plain=False))


def coins(rng: Draws) -> list[Arguments]:
    cases = [(True, 0.5), (False, 0.5), (rng.choice((True, False)), rng.randint(501, 1000) / 1000)]
    return [in_order(truth, Coin(probability), Script([], False)) for truth, probability in cases]


def is_proved(answer: bool, proves_yes: Box | bool, proves_no: Box | bool) -> bool | str:
    test, name = (proves_yes, "proves_yes") if answer else (proves_no, "proves_no")
    proved = any(test.results) if isinstance(test, Box) else test
    return proved or f"no call of `{name}` gave `True`"


exercise = Exercise(
    Function(
        decide,
        Correct(
            "Is never wrong",
            60,
            inputs=unlucky,
            examples=[unluckiest(truth) for truth in (True, False)],
            up_to=100,
            count=20,
            seeds=5,
            hint="A test that finds nothing proves nothing. Keep calling both until one of them gives `True`.",
        ),
        Mean(
            "Makes at most 20 calls on average",
            40,
            kind="complexity",
            cases=coins,
            of="calls",
            event="mean number of calls",
            bound=20,
            worse=24,
            high=60,
            hint="Alternate between the two tests, and stop at the first proof.",
        ),
        verify=is_proved,
    ),
    order=5,
    difficulty=1,
)
