from math import ceil

from grader.authoring import AtMost, Correct, ErrorRate, Exercise, Function, Script
from reference.amplification import best_of

from ..parameters import ALMOST_ONE, LEAST_DELTA, log_of
from ..tries import clearly_worse
from .candidates import EDGE_CASES, LEAST_EPSILON, Solution, is_best, misses, rare_targets, scripted, valued

ENDS = [(0.5, 0.9), (ALMOST_ONE, ALMOST_ONE), (ALMOST_ONE, LEAST_DELTA), (LEAST_EPSILON, 0.9)]

exercise = Exercise(
    Function(
        best_of,
        Correct(
            "Returns the best solution that it drew",
            40,
            inputs=scripted,
            examples=[(Script([a], b), valued(1), 0.7, 0.01, up) for a, b in EDGE_CASES for up in (True, False)],
            up_to=12,
            count=30,
            hint="Start from the first solution, not from 0: values can have any sign. Compare by `value`.",
        ),
        AtMost(
            "Draws at most ⌈4 ln(1/δ)/ε²⌉ solutions",
            20,
            inputs=scripted,
            examples=[(Script([], (0,)), valued(1), *pair, up) for pair in ENDS for up in (True, False)],
            up_to=12,
            count=16,
            limit=lambda attempt, value, epsilon, delta, maximize: ceil(4 * log_of(delta) / epsilon**2),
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
            wrong=misses,
            event="a solution worse than the target",
            bound=lambda attempt, value, epsilon, delta, maximize: delta,
            worse=lambda attempt, value, epsilon, delta, maximize: clearly_worse(epsilon, delta),
            hint="Solve e^(−εN) ≤ δ for N, and round up. You cannot see the target, so do not stop early.",
        ),
        returns=Solution,
    ),
    order=4,
    difficulty=1,
)
