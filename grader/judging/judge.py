"""What a check works with: the student's program and the model, seeds, and the judging of one outcome."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from grader.errors import ExerciseError
from grader.execution import causes
from grader.execution.calls import Call, Outcome
from grader.execution.interpreter import OUTPUT, Interpreter
from grader.execution.program import Program
from grader.inputs.draws import Draws
from grader.judging.session import CALL_STEPS, CHECK_STEPS, Session, Setup
from grader.report.evidence import Example
from grader.sandbox import prepare
from grader.sandbox.guest.wire import Foreign
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.statistics.seeds import DEFAULT_SEED, call_seeds, derive
from grader.values.display import show
from grader.values.reading import Misfit

MODEL_STEPS = 10**11
WRONG_ANSWER = "It returned a wrong answer."


@dataclass(frozen=True)
class Fault:
    """A call that went wrong. `what` completes a sentence that starts with the call."""

    outcome: Outcome
    summary: str
    what: str
    got: str
    expected: str = ""


@dataclass
class Findings:
    """What one check of a function leaves for the later ones."""

    # The calls that ran out of steps in checks that do not grade speed, each with the way to judge its answer,
    # or None if one more run would settle nothing.
    too_slow: list[tuple[Fault, Callable[[Outcome], Fault | None] | None]] = field(default_factory=list)
    never_right: bool = False  # it erred on every run of every hard input


@cache
def model_program(exercise: Exercise) -> Program:
    program = Program(prepare(exercise.runtime), exercise.model, exercise.names, DEFAULT_SEED)
    program.close()
    for name in exercise.names:
        if cause := causes.missing(program, name, exercise.names):
            raise ExerciseError(f"The model solution does not load in the sandbox. {cause[0]}")
    return program


@dataclass
class Judge:
    exercise: Exercise
    function: Function
    program: Program
    seed: int  # this check's own
    risk: float = 0.0  # the chance of failing a right solution that this check may spend
    findings: Findings = field(default_factory=Findings)
    steps_left: int = CHECK_STEPS
    _sessions: dict[str, Session] = field(default_factory=dict)
    _expected: WeakKeyDictionary[Call, Any] = field(default_factory=WeakKeyDictionary)

    @property
    def speed_is_graded(self) -> bool:
        return any(f.name == self.function.name and check.grades_speed for f, check in self.exercise.checks)

    def draws(self, *purpose: object) -> Draws:
        return Draws(derive(self.seed, "inputs", *purpose))

    def seeds(self, *purpose: object) -> Iterator[int]:
        return call_seeds(derive(self.seed, "calls", *purpose))

    def box_seed(self, call: Call, seed: int) -> int:
        return derive(self.seed, "boxes", seed) if call.packed[1] else 0

    def session(self, seed: int, setup: Setup = ()) -> Session:
        return Session(self, seed, setup)

    def kept(self, purpose: str, setup: Setup = ()) -> Session:
        """The session for this purpose, which stays open until `close`."""
        return self._sessions.setdefault(purpose, Session(self, next(self.seeds(purpose)), setup, remembers=True))

    def close(self) -> None:
        for session in self._sessions.values():
            session.close()

    def measure(self, call: Call, seed: int, budget: int, program: Program | None = None, **options: Any) -> Outcome:
        """The cost of the call alone, in an interpreter of its own."""
        program = program or self.program
        with Interpreter(program.runtime) as interpreter:
            return interpreter.measure(
                call, seed, self.box_seed(call, seed), budget, lambda: program.load(interpreter, seed), **options
            )

    def measure_model(self, call: Call, seed: int, **options: Any) -> Outcome:
        outcome = self.measure(call, seed, MODEL_STEPS, model_program(self.exercise), **options)
        if outcome.stopped or outcome.raised:
            cause = outcome.raised or causes.STOPS[outcome.stopped or "crash"]
            raise ExerciseError(f"The model solution failed in the sandbox on {call.written()}: {cause}")
        return outcome

    def answer(self, outcome: Outcome) -> Any:
        """What the call returned, as the type that was asked for, or else a Fault."""
        if outcome.stopped:
            what = causes.STOPS[outcome.stopped]
            return Fault(outcome, f"It {what}.", f"{what}.", "no answer")
        if raised := outcome.raised:
            got = f"{raised.type}: {raised.text}".removesuffix(": ")
            return Fault(outcome, "It raised an exception.", causes.exception(self.program, raised), got)
        try:
            return self.function.read(outcome.value)
        except Misfit as misfit:
            return Fault(outcome, "It returned the wrong kind of value.", _misfit(outcome, misfit), show(outcome.value))
        except RecursionError:
            return Fault(outcome, "It returned the wrong kind of value.", "returned deeply nested data.", "…")

    def no_answer(self, outcome: Outcome) -> Fault | None:
        """None if the call returned a value of the right type, right or wrong."""
        answer = self.answer(outcome)
        return answer if isinstance(answer, Fault) else None

    def fault(self, outcome: Outcome) -> Fault | None:
        """None if the call returned a right answer."""
        answer = self.answer(outcome)
        if isinstance(answer, Fault):
            return answer
        complaint = self.function.complaint(answer, outcome.arguments, lambda: self.expected(outcome))
        if not complaint:
            return None
        did = "returned None and left its argument as" if outcome.observed.get("in_place") else "returned"
        if complaint.expected:
            but = f", but the answer is {complaint.briefly}."
        else:
            but = f": {complaint.reason.rstrip('.')}." if complaint.reason else ", which is wrong."
        if outcome.value is None or outcome.observed.get("in_place"):
            but += " Printing an answer does not return it." * bool(outcome.output)
        what = f"{did} {show(outcome.value, 80)}{but}"
        return Fault(outcome, WRONG_ANSWER, what, show(outcome.value, 1000), complaint.expected)

    def expected(self, outcome: Outcome) -> Any:
        call = outcome.call
        if call not in self._expected or any(box.random for box in outcome.boxes):
            self._expected[call] = self.function.expected(call, self.box_seed(call, outcome.seed))
        return self._expected[call]

    def example(self, fault: Fault) -> Example:
        outcome = fault.outcome
        if outcome.stopped == "steps":
            outcome = self._interrupted(outcome)
        seed = outcome.seed if outcome.draws else None
        return Example(
            call=outcome.call.pasteable(seed),
            got=fault.got,
            expected=fault.expected,
            seed=seed,
            lines=causes.traceback(self.program, outcome.raised) if outcome.raised else [],
            output=outcome.output,
        )

    def chance_remark(self, runs: Sequence[Outcome]) -> str:
        """A sentence to append if these runs of a function that should be random were not."""
        if lines := [run.seeded_at for run in runs if run.seeded_at]:
            number = self.program.line(lines[0]).number
            return f" Line {number} sets a fixed seed, so every call makes the same “random” choices."
        if runs and not any(run.draws or run.boxes or run.stopped for run in runs):
            return " It does the same on every run, so an input that is bad for it once is bad every time."
        return ""

    def _interrupted(self, outcome: Outcome) -> Outcome:
        """A stopped interpreter tells nothing, so run the call again and break in, to see where it is."""
        with self.session(outcome.seed) as session:
            again = session.attempt(outcome.call, outcome.seed, CALL_STEPS // 4, lines=3001, output=OUTPUT)
        return again if again.raised and again.raised.type == "StillRunning" else outcome


def _misfit(outcome: Outcome, misfit: Misfit) -> str:
    if outcome.value is None:
        if outcome.output:
            return "printed something but returned None. Return the answer instead of printing it."
        return f"returned None, where {misfit.wanted} was expected. Does every path end in `return`?"
    part = (
        f"an object of type {show(misfit.part.type_name)}"
        if isinstance(misfit.part, Foreign)
        else show(misfit.part, 80)
    )
    if misfit.part is outcome.value:
        return f"returned {part}, where {misfit.wanted} was expected."
    return f"returned {show(outcome.value, 80)}, which has {part} where {misfit.wanted} was expected."
