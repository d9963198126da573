"""All that one check works with: the student's program, the model, its seeds, its budget and its sessions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from grader.execution.budget import CALL_STEPS, CHECK_STEPS, Budget
from grader.execution.calls import Call, Outcome
from grader.execution.program import Program
from grader.judging.answers import Answers, Fault
from grader.judging.model import measure_model, model_program
from grader.judging.seeds import Seeds
from grader.judging.session import Session
from grader.sandbox.guest.protocol import Options, Request
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.statistics.seeds import DEFAULT_SEED


@dataclass
class Findings:
    """What one check of a function leaves for the later ones."""

    # The calls that ran out of steps in checks that do not grade speed, each with the way to judge its answer,
    # or None if one more run would settle nothing.
    too_slow: list[tuple[Fault, Callable[[Outcome], Fault | None] | None]] = field(default_factory=list)
    wrong: Fault | None = None  # that a rule met, and leaves to correctness
    never_right: bool = False  # it erred on every run of every hard input


class Judge:
    """`risk` is the chance of failing a right solution that this check may use.

    It is `confirming` if the check has passed under the fixed seed, and this seed depends on the code too. Only then
    may that code's `constants` steer the inputs.
    """

    def __init__(
        self,
        exercise: Exercise,
        function: Function,
        program: Program,
        seed: int,
        *,
        steps: int = CHECK_STEPS,
        risk: float = 0.0,
        findings: Findings | None = None,
        confirming: bool = False,
        constants: Sequence[int | str] = (),
    ) -> None:
        self.confirming, self.constants = confirming, constants
        self.exercise, self.function, self.program, self.risk = exercise, function, program, risk
        self.seeds, self.budget, self.findings = Seeds(seed), Budget(steps), findings or Findings()
        self.answers = Answers(function, program, self.seeds)
        self._kept: dict[str, Session] = {}

    @classmethod
    def of_model(cls, exercise: Exercise, function: Function, seed: int = DEFAULT_SEED) -> "Judge":
        """A judge that has the model in the student's place."""
        return cls(exercise, function, model_program(exercise), seed)

    @property
    def speed_is_graded(self) -> bool:
        return any(f.name == self.function.name and check.grades_speed for f, check in self.exercise.checks)

    @property
    def may_err(self) -> bool:
        """Whether the exercise lets the function go wrong by chance on some inputs."""
        return any(f.name == self.function.name and check.counts_errors for f, check in self.exercise.checks)

    def session(self, seed: int, setup: Sequence[Request] = (), *, remembers: bool = False) -> Session:
        return Session(
            program=self.program,
            seeds=self.seeds,
            budget=self.budget,
            seed=seed,
            second_try=self._second_try,
            setup=setup,
            remembers=remembers,
        )

    def kept(self, purpose: str, setup: Sequence[Request] = ()) -> Session:
        """The session for this purpose, which stays open until `close`."""
        if purpose not in self._kept:
            self._kept[purpose] = self.session(next(self.seeds.calls(purpose)), setup, remembers=True)
        return self._kept[purpose]

    def close(self) -> None:
        for session in self._kept.values():
            session.close()

    def measure(self, call: Call, options: Options, steps: int) -> Outcome:
        return self.program.measure(call, options, self.seeds.boxes(call, options.seed), steps)

    def measure_model(self, call: Call, options: Options) -> Outcome:
        return measure_model(self.exercise, call, options, self.seeds)

    def _second_try(self, outcome: Outcome) -> int:
        model = self.measure_model(outcome.call, Options(outcome.seed))
        steps = 100 * model.steps + 10**6 * model.cost("calls")
        if self.speed_is_graded or outcome.boxes:
            return steps
        return max(steps, 5 * CALL_STEPS)  # here, being stopped would fail correctness
