"""Turns faults and runs into evidence that a student can act on."""

from collections.abc import Sequence

from grader.execution import causes
from grader.execution.budget import CALL_STEPS
from grader.execution.calls import Outcome
from grader.execution.interpreter import OUTPUT
from grader.execution.program import Program
from grader.judging.answers import Fault
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report.evidence import Example
from grader.sandbox.guest.protocol import Options

_NOT_ABOUT_THE_ALGORITHM = {"ImportError", "ModuleNotFoundError", "NameError", "NotImplementedError", "SystemExit"}


def counterexample(judge: Judge, fault: Fault, *, own_hint: bool = True) -> Verdict:
    """The failure that one call shows. It has no `own_hint` if the check was looking for something else."""
    outcome, example = fault.outcome, example_of(judge, fault)
    message = f"{outcome.call.written()} {fault.what}"
    if outcome.stopped == "steps" and example.lines:
        message += f" Part-way through, it was on line {example.lines[-1].number}."
    wrong_answer = not (own_hint or outcome.stopped or outcome.exhausted)
    unrelated = outcome.raised is not None and outcome.raised.type in _NOT_ABOUT_THE_ALGORITHM
    return Verdict("failed", fault.summary, message, [example], own_hint and not unrelated, wrong_answer)


def example_of(judge: Judge, fault: Fault) -> Example:
    outcome = _interrupted(judge, fault.outcome) if fault.outcome.stopped == "steps" else fault.outcome
    seed = outcome.seed if outcome.reply.draws else None
    return Example(
        call=outcome.call.pasteable(seed),
        got=fault.got,
        expected=fault.expected,
        seed=seed,
        lines=causes.traceback(judge.program, outcome.raised) if outcome.raised else [],
        output=outcome.output,
    )


def chance_remark(program: Program, runs: Sequence[Outcome]) -> str:
    """A sentence to append if these runs of a function that should be random were not."""
    if lines := [run.reply.seeded_at for run in runs if run.reply.seeded_at]:
        return (
            f" Line {program.line(lines[0]).number} sets a fixed seed, so every call makes the same “random” choices."
        )
    if runs and not any(run.reply.draws or run.boxes or run.stopped for run in runs):
        return " It does the same on every run, so an input that is bad for it once is bad every time."
    return ""


def _interrupted(judge: Judge, outcome: Outcome) -> Outcome:
    """A stopped interpreter tells nothing, so run the call again and interrupt it, to see where it is."""
    with judge.session(outcome.seed) as session:
        again = session.attempt(outcome.call, Options(outcome.seed, OUTPUT, interrupt_after=3001), CALL_STEPS // 4)
    return again if again.raised and again.raised.type == "StillRunning" else outcome
