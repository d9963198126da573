"""How often the rule for expected cost fails a right solution by chance: `python -m benchmarks expected-cost`.

Each right solution's cost is measured many times in the sandbox, for each check, family and size. A simulated
grade then applies the checks' own rule to costs drawn from those measurements.
"""

from collections.abc import Callable
from functools import partial
from random import Random

import click

from grader.checks.cost.adversary import Adversary
from grader.checks.cost.growth import Growth
from grader.checks.cost.measuring import Costs
from grader.execution.calls import Outcome
from grader.execution.program import Program
from grader.inputs.arguments import Items
from grader.judging.judge import Judge
from grader.sandbox import prepare, with_guests
from grader.spec.catalogue import find
from grader.spec.loading import load
from grader.statistics.growth import exceeds, too_fast


def measured(judge: Judge, check: Growth | Adversary) -> Costs:
    if isinstance(check, Growth):
        return Costs(judge, {}, check.families, check.meter, check.cap, 2)
    # Under a random pivot, the order that the adversary built is one more random order.
    families = {"any": lambda rng, n: check.arguments(Items(rng.sample(range(n), n)))}
    return Costs(judge, {}, families, "comparisons", 1000, 2)


class Resampled(Costs):
    """Draws each run from a pool of real ones."""

    def __init__(self, real: Costs, pool: int, rng: Random) -> None:
        vars(self).update(vars(real), runs={})
        self.real, self.pool, self.rng = real, pool, rng

    def _run(self, family: str, size: int, done: list[Outcome]) -> Outcome:
        if (family, size) not in self.real.runs:
            self.real.mean(family, size, self.pool)
        return self.rng.choice(self.real.runs[family, size])


def fails(check: Growth | Adversary, resampled: Callable[[], Costs]) -> bool:
    costs = resampled()
    if isinstance(check, Adversary):
        other, size = resampled(), check.size

        def ratio(runs: int) -> float:
            return costs.mean("any", size, runs) / other.mean("any", size, runs)

        return exceeds(ratio, check.limit, 2, lambda: max(costs.spread("any"), other.spread("any")))

    def relative(family: str, size: int, runs: int) -> float:
        return costs.mean(family, size, runs) / check.bound.of(size)

    return too_fast(relative, check.families, check.sizes, check.limit, 2, costs.spread) is not None


def false_failures(slug: str, grades: int, pool: int, solutions: int | None = None) -> int:
    """The grades are shared among the model and the right solutions that make random choices."""
    exercise, rng = load(find(slug)), Random(slug)
    right = [path.read_text("utf-8") for path in sorted(find(slug).glob("solutions/right/*.py"))]
    sources = [source for source in (exercise.model, *right) if "random" in source][:solutions]

    def simulate(source: str) -> int:
        program = Program(prepare(), source, exercise.names, 0)
        checks = [
            (check, partial(Resampled, measured(Judge(exercise, function, program, 1), check), pool, rng))
            for function, check in exercise.checks
            if isinstance(check, Growth | Adversary)
        ]
        return sum(any(fails(*check) for check in checks) for _ in range(-(-grades // len(sources))))

    return sum(with_guests(partial(simulate, source)) for source in sources)


@click.command()
@click.option("--grades", default=100_000)
@click.option("--pool", default=200, help="Measurements for each family and size.")
def main(grades: int, pool: int) -> None:
    """False failures of the rule for expected cost."""
    for slug in ("quicksort", "quickselect"):
        click.echo(f"{slug}: {false_failures(slug, grades, pool)} false failures in {grades:,} simulated grades")
