"""Tells a call that never ends from one that is merely slow.

Slow code gets slower step by step, so on the smallest input where it is not quick, it still ends. Code that loops is
quick on one input, and on the next does not end with hundreds of times the steps.
"""

from dataclasses import replace

from grader.execution.budget import SLOW_RUN_STEPS, Budget
from grader.execution.calls import Call
from grader.inputs.arguments import Arguments
from grader.inputs.draws import Drawn, Generator
from grader.inputs.shrinking import largest_number, shrink
from grader.judging.answers import Fault
from grader.judging.explaining import counterexample
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.sandbox.guest.protocol import Options

QUICK_STEPS = SLOW_RUN_STEPS // 200

_SHRINKING_STEPS = 4 * 10**9
_LARGE_NUMBER = 1000  # beyond it, neighbours may differ in cost without any loop, as a prime and an even number do


def never_ends(judge: Judge, call: Call, seed: int) -> Fault | None:
    """The fault, if the call does not end with all the steps that any call gets."""
    outcome = judge.measure(call, Options(seed), SLOW_RUN_STEPS)
    return judge.answers.missing(outcome) if outcome.stopped == "steps" else None


def endless_near(judge: Judge, inputs: Generator, start: Drawn, seed: int, most_steps: int) -> Fault | None:
    """Shrinks an input on which a call ran out of steps. `most_steps` is the most steps that any finished call took."""
    if most_steps > QUICK_STEPS:
        return None
    steps, budget = max(most_steps, QUICK_STEPS // 6), Budget(_SHRINKING_STEPS)

    def is_slow(arguments: Arguments) -> bool:
        if budget.exhausted:
            return False
        outcome = judge.measure(judge.function.call(arguments), Options(seed), steps)
        budget.spend(outcome.steps)
        return outcome.stopped == "steps"

    least = shrink(inputs, start, is_slow).arguments
    if budget.exhausted or largest_number(least) > _LARGE_NUMBER:
        return None
    return never_ends(judge, judge.function.call(least), seed)


def endless(judge: Judge, fault: Fault) -> Verdict:
    """It fails correctness, whichever check found it."""
    verdict = counterexample(judge, fault)
    message = f"{verdict.message} Slightly smaller inputs end at once, so look for a loop that never ends."
    return replace(verdict, message=message, own_hint=False, wrong_answer=True)
