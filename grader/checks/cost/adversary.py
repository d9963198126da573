"""Builds the input that defeats a choice of pivot, and sees whether it still does under new seeds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from grader.checks.base import RunnableCheck
from grader.checks.cost.measuring import Costs, OverCap
from grader.execution.budget import CHECK_STEPS
from grader.inputs.arguments import Arguments, Items, Undecided
from grader.inputs.draws import Draws
from grader.judging.answers import WentWrong
from grader.judging.explaining import chance_remark, counterexample
from grader.judging.judge import Judge
from grader.judging.verdict import Verdict
from grader.report import Kind
from grader.report.evidence import Curve, Evidence, Example, Point
from grader.sandbox.guest.protocol import Options
from grader.spec.callbacks import callback
from grader.statistics.growth import exceeds

_BUILT, _SHUFFLED = "an input built against it", "random input"
_WIDENING = 1.7  # of the gap, over a fourfold size; a quadratic method's is nearly 3


@dataclass(eq=False, kw_only=True)
class Adversary(RunnableCheck):
    """No order of `size` items takes over `limit` times the comparisons of a random order, by a gap that widens.

    `arguments(items)` makes the call's arguments. McIlroy's adversary answers one run's comparisons so that
    every pivot is poor. Only a pivot that is really random escapes when that order is handed in again.
    """

    arguments: Callable[[Any], Arguments] = lambda items: (items,)
    size: int = 192
    limit: float = 2
    _calibration: dict[int, float] = field(default_factory=dict, init=False, repr=False)

    kind: ClassVar[Kind] = "complexity"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.arguments = callback("arguments", self.arguments, "items")

    @property
    def detail(self) -> str:
        return f"A list built against your code may take {self.limit:g} times the comparisons of a random one."

    def run(self, judge: Judge) -> Verdict:
        orders: dict[int, list[int]] = {}

        def shuffled(rng: Draws, size: int) -> Arguments:
            return self.arguments(Items(rng.sample(range(size), size)))

        def built(_: Draws, size: int) -> Arguments:
            if size not in orders:
                orders[size] = self._build(judge, size)
            return self.arguments(Items(orders[size]))

        costs = Costs(judge, self._calibration, {_SHUFFLED: shuffled}, "comparisons", cap=1000, first=2)
        sizes = [self.size // 4, self.size // 2, self.size]
        for size in sizes:
            costs.model(size)  # before the other family is added, which depends on the student's code
        costs.families = {_SHUFFLED: shuffled, _BUILT: built}

        def ratio(runs: int) -> float:
            return costs.mean(_BUILT, self.size, runs) / costs.mean(_SHUFFLED, self.size, runs)

        try:
            if not exceeds(ratio, self.limit, costs.first, lambda: max(map(costs.spread, costs.families))):
                summary = "An input built against your code cost little more than a random one."
                return Verdict("passed", summary, margin=ratio(0) / self.limit)
            points = [Point(n, round(costs.mean(_BUILT, n, 2)), round(costs.mean(_SHUFFLED, n, 12))) for n in sizes]
            if points[-1].cost / points[-1].bound < _WIDENING * points[0].cost / points[0].bound:
                return Verdict("passed", "An input built against your code cost more, but only by a constant factor.")
        except WentWrong as wrong:
            return counterexample(judge, wrong.fault, own_hint=False)
        except OverCap as over:
            return counterexample(judge, judge.answers.missing(over.outcome))  # type: ignore[arg-type]
        runs, worst = costs.runs[_BUILT, self.size], points[-1]
        message = (
            f"We watched it choose its pivots, and built a list of {self.size} items that makes each one a bad choice. "
            f"It took {worst.cost:,} comparisons, where a random one takes {worst.bound:,}."
            + chance_remark(judge.program, runs)
        )
        evidence: list[Evidence] = [
            Curve(family=_BUILT, unit="comparisons", variable="n", bound=_SHUFFLED, points=points, passed=False),
            Example(
                call=runs[0].call.pasteable(), got=f"{worst.cost:,} comparisons", expected=f"about {worst.bound:,}"
            ),
        ]
        return Verdict("failed", "There is an input on which it is slow every time.", message, evidence)

    def _build(self, judge: Judge, size: int) -> list[int]:
        """This run is quadratic even for right code, so it has a budget of its own."""
        call = judge.function.call(self.arguments(Undecided(size)))
        ranks = judge.measure(call, Options(next(judge.seeds.calls("build"))), CHECK_STEPS // 4).reply.ranks
        if not ranks or len(ranks) != size:
            return list(range(size))
        order = sorted(range(size), key=ranks.__getitem__)
        return sorted(range(size), key=order.__getitem__)
