"""What a check of memory asks beyond its growth: a limit in bytes, which a fixed table cannot get round."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from grader.checks.cost.bounds import Bound
from grader.checks.cost.measuring import Costs
from grader.errors import ExerciseError
from grader.execution.calls import Outcome
from grader.judging.verdict import Verdict
from grader.sandbox.guest.protocol import Options
from grader.text.words import listed

MaxBytes = float | Callable[[int], float]

_DEFAULT_BYTES = 10**6
_DEFAULT_FOR_EACH = 1000  # unit of the bound
_TIMES_THE_MODEL = 10  # is always allowed by default, since only the author knows what the inputs need
_LARGE = 32_000  # bytes, from which a fixed part hides growth


@dataclass(frozen=True)
class Space:
    """The fields are those of `Growth`."""

    max_bytes: MaxBytes
    bound: Bound
    sizes: Sequence[int]

    def __post_init__(self) -> None:
        for limit in map(self.limit, self.sizes):
            if not isinstance(limit, int | float) or not limit > 0:
                raise ExerciseError(f"`max_bytes` is a positive number or a function that gives one, not {limit!r}.")

    def limit(self, size: int) -> float:
        if callable(self.max_bytes):
            return self.max_bytes(size)
        return self.max_bytes or _DEFAULT_BYTES + _DEFAULT_FOR_EACH * (self.bound.of(size) - 1)

    @property
    def rule(self) -> str:
        limits = [_written(self.limit(size)) for size in self.sizes]
        each = [f"{limit} at {self._at(size)}" for limit, size in zip(limits, self.sizes, strict=True)]
        amount = limits[0] if len(set(limits)) == 1 else listed(each)
        model = "" if self.max_bytes else f", or {_TIMES_THE_MODEL} times the model solution's if that is more"
        return (
            f"The memory in use may be at most {amount}{model}. That includes the frames of recursive calls and the "
            "data that your file's top level keeps, but not the input or data that only your tests and demos use."
        )

    def fixed_part(self, costs: Costs, smallest: int) -> float:
        """The bytes that even a much smaller input takes, if they are most of the cost. Raises as `Costs.mean` does."""
        least, family = min((costs.mean(family, self.sizes[0], costs.first), family) for family in costs.families)
        tiny = self.sizes[0] // 8
        if least > _LARGE and tiny >= smallest:
            with suppress(Exception):  # the family need not work at a size that its author never chose
                fixed = replace(costs, runs={}).mean(family, tiny, 1)
                return min(fixed, least) - _LARGE / 8 if fixed > 0.75 * least else 0
        return 0

    def judged(self, costs: Costs, verdict: Verdict) -> Verdict:
        """The verdict of a check whose growth is within the bound, unless a run is over the limit."""
        runs = [(key, run) for key, done in costs.runs.items() if key[1] in self.sizes for run in done]
        (family, size), run = max(runs, key=lambda pair: _used(pair[1]) / self.limit(pair[0][1]))
        limit = self.limit(size)
        if _used(run) > limit and not self.max_bytes:
            limit = max(limit, _TIMES_THE_MODEL * _used(costs.judge.measure_model(run.call, Options(0, space=True))))
        if _used(run) <= limit:
            return replace(verdict, margin=max(verdict.margin or 0, _used(run) / limit))
        message = f"On {family} with {self._at(size)}, it used {_written(_used(run))}. The limit is {_written(limit)}."
        if (kept := run.cost("kept bytes")) > _used(run) / 4:
            message += f" Of that, {_written(kept)} is data that the file's top level makes and keeps."
        message += " A table of a fixed size counts in full, however little of it is used."
        return Verdict("failed", "It uses more memory than the limit.", message)

    def _at(self, size: int) -> str:
        return f"{self.bound.variable} = {size:,}"


def _used(run: Outcome) -> int:
    return run.cost("kept bytes") + run.cost("bytes")


def _written(count: float) -> str:
    return f"{count:,.0f} bytes"
