"""Refuses a meter that would read 0 whatever the code does, and so pass everyone."""

from collections.abc import Iterable
from difflib import get_close_matches

from grader.errors import ExerciseError
from grader.inputs.arguments import Arguments
from grader.judging.judge import Judge
from grader.sandbox.guest.protocol import Options
from grader.statistics.seeds import DEFAULT_SEED

_NEEDS = {
    "calls": "a black box among the arguments",
    "comparisons": "`Items` among the arguments",
    "additions": "`Entries` among the arguments",
    "multiplications": "`Entries` among the arguments",
}


def require_countable(judge: Judge, meter: str, inputs: Iterable[Arguments], where: str = "its inputs") -> None:
    """Raises ExerciseError unless one of the inputs can move the meter. The model need not move it."""
    if meter == "bytes":
        raise ExerciseError('Only a Growth check measures "bytes".')
    known, tried = {"steps"}, []
    for arguments in inputs:
        known |= judge.function.call(arguments).meters
        if meter in known:
            return
        tried.append(arguments)
    if model_counts(judge, meter, tried):  # guest code may work out a meter's name
        return
    others = ", ".join(f'"{name}"' for name in sorted(known))
    needs = _NEEDS.get(meter, f'`count("{meter}")` in guest code')
    guess = "".join(f' Did you mean "{name}"?' for name in get_close_matches(meter, known | {"bytes"}, n=1))
    raise ExerciseError(
        f'Nothing counts the meter "{meter}" on {where}: that takes {needs}. '
        f'The meters here are {others} and, in a Growth check, "bytes" of memory.{guess}'
    )


def model_counts(judge: Judge, meter: str, inputs: Iterable[Arguments]) -> bool:
    calls = map(judge.function.call, inputs)
    return any(judge.measure_model(call, Options(DEFAULT_SEED)).cost(meter) for call in calls)
