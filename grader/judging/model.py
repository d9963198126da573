"""The model solution in the sandbox. Any failure of it is the exercise's fault, and never the student's."""

from functools import cache
from math import inf

from grader.errors import ExerciseError
from grader.execution import causes
from grader.execution.calls import Call, Outcome
from grader.execution.program import Program
from grader.judging.seeds import Seeds
from grader.sandbox import prepare
from grader.sandbox.guest.protocol import Options
from grader.spec.exercise import Exercise
from grader.statistics.seeds import DEFAULT_SEED

MODEL_STEPS = 10**11


@cache
def model_program(exercise: Exercise) -> Program:
    """All grades share it, so it has no budget that they could use up, and one that loaded in part is refused."""
    program = Program(prepare(exercise.runtime), exercise.model, exercise.names, DEFAULT_SEED, loading=inf)
    program.close()
    missing = [cause[0] for name in exercise.names if (cause := causes.missing(program, name, exercise.names))]
    stopped = [f"Line {s.line} {causes.STOPS[s.cause]}." for s in program.skipped if isinstance(s.cause, str)]
    if problems := missing or stopped:
        raise ExerciseError(f"The model solution does not load in the sandbox. {problems[0]}")
    return program


def measure_model(exercise: Exercise, call: Call, options: Options, seeds: Seeds) -> Outcome:
    outcome = model_program(exercise).measure(call, options, seeds.boxes(call, options.seed), MODEL_STEPS)
    if outcome.stopped or outcome.raised:
        cause = outcome.raised or causes.STOPS[outcome.stopped or "crash"]
        raise ExerciseError(f"The model solution failed in the sandbox on {call.written()}: {cause}")
    return outcome
