from math import ceil, log

from grader.authoring import AtMost, Correct, ErrorRate, Exercise, Function, Script
from reference.amplification import best_of

from ..tries import COUNTED, HARD
from .candidates import EDGE_CASES, VALUE, Solution, is_best, rare_targets, scripted

exercise = Exercise(
    Function(
        best_of,
        Correct(
            "Returns the best solution that it drew",
            40,
            inputs=scripted,
            examples=[(Script([a], b), VALUE, 0.7, 0.01, up) for a, b in EDGE_CASES for up in (True, False)],
            up_to=6,
            count=30,
            hint="Start from the first solution, not from 0: values can have any sign. Compare by `value`.",
        ),
        AtMost(
            "Draws at most ⌈4 ln(1/δ)/ε²⌉ solutions",
            20,
            examples=[(Script([], (0,)), VALUE, *pair, up) for pair in COUNTED for up in (True, False)],
            limit=lambda attempt, value, epsilon, delta, maximize: ceil(4 * log(1 / delta) / epsilon**2 + 1e-9),
            hint="Compute the number of draws from ε and δ. A draw before the loop counts too.",
        ),
        verify=is_best,
        returns=Solution,
    ),
    Function(
        best_of,
        ErrorRate(
            "Misses the target with probability at most δ",
            40,
            cases=rare_targets,
            wrong=lambda best, attempt, value, epsilon, delta, maximize: sum(best) < 0 if maximize else sum(best) > 0,
            event="a solution worse than the target of 0",
            bound=lambda attempt, value, epsilon, delta, maximize: delta,
            worse=lambda attempt, value, epsilon, delta, maximize: HARD.get((epsilon, delta), 2 * delta),
            hint="Solve e^(−εN) ≤ δ for N, and round up. You cannot see the target, so do not stop early.",
        ),
        returns=Solution,
    ),
    order=4,
    difficulty=1,
)
