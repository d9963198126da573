"""The statement's examples run, and the answers that it prints are right."""

import doctest
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from grader.execution.calls import Outcome
from grader.grading.practice import direct_call, statement_examples, try_example, try_out
from grader.judging.judge import Judge
from grader.report.evidence import Example
from grader.spec.exercise import Exercise
from grader.statistics.seeds import DEFAULT_SEED
from grader.verification.result import Finding, Level, line_of
from grader.verification.sampling import with_model
from grader.verification.solutions import Trial

_FILE = "statement.md"
_ROUNDS = 30  # of the examples on the model, to see whether chance affects what they print
_NAMES = {"Fraction": Fraction, "inf": math.inf, "nan": math.nan, "array": list}  # that a `repr` may use


def examine(exercise: Exercise, right: Sequence[Trial]) -> Iterator[Finding]:
    text = exercise.snapshot.text(_FILE)

    def at(source: str, level: Level, message: str) -> Finding:
        first = source.strip().partition("\n")[0]
        return Finding(level, message, _FILE, line_of(f">>> {first}\n", text) or line_of(f">>> {first}", text))

    try:
        examples = statement_examples(exercise)
    except ValueError as error:
        yield Finding("problem", f"A ```pycon block is malformed: {error}", _FILE)
        return
    if len(re.findall(r"^\s*>>> \S", text, re.MULTILINE)) > len(examples):
        yield Finding("advice", "Some lines with >>> are not run. Put them in an unindented ```pycon block.", _FILE)
    elif not examples:
        yield Finding("advice", "It has no example. Add a ```pycon block, which students can also run.", _FILE)
    for example in examples:
        try:
            if complaint := with_model(exercise, lambda: _misprinted(exercise, example)):  # noqa: B023
                yield at(example.source, "problem", complaint)
        except SyntaxError as error:
            yield at(example.source, "problem", f"This example is not Python: {error.msg}.")
            return
    if varying := with_model(exercise, lambda: _varying(exercise, examples)):
        for example in varying:
            message = (
                "What this example gives depends on chance, so a right solution could fail it. Only a plain call with "
                "literal arguments may have several answers. Rewrite it to have one, as `len(...)` of a sample has."
            )
            yield at(example.source, "problem", message)
        return
    for trial in right:
        failed = [result for result in try_out(exercise, trial.source).checks if result.status == "failed"]
        for result in failed:
            source = next((piece.call for piece in result.evidence if isinstance(piece, Example)), "")
            if trial.role == "model":
                yield at(source, "problem", f"On the model, {trial.told(result)}")
            else:
                yield at(source, "advice", f"A right solution, {trial.name}, fails this example: {trial.told(result)}")
        if failed and trial.role == "model":
            return


def _varying(exercise: Exercise, examples: Sequence[doctest.Example]) -> list[doctest.Example]:
    """Of the examples that must print just what the statement has, those on which the model's runs differ."""
    exact = [number for number, e in enumerate(examples) if e.want and not direct_call(exercise, e.source)]
    seen: defaultdict[int, set[tuple[str, str]]] = defaultdict(set)
    for seed in range(_ROUNDS if exact else 0):
        judge = Judge.of_model(exercise, exercise.functions[0], seed)
        with judge.session(seed) as session:
            for number, example in enumerate(examples[: exact[-1] + 1]):
                for result in try_example(judge, session, example, own=False, number=number):
                    printed = "".join(piece.output for piece in result.evidence if isinstance(piece, Example))
                    seen[number].add((result.message, printed if result.status == "failed" else ""))
    return [examples[number] for number in exact if len(seen[number]) > 1]


def _misprinted(exercise: Exercise, example: doctest.Example) -> str:
    """A plain call is judged by the function's verifier and not by the printed answer, so judge that too."""
    direct, printed = direct_call(exercise, example.source), example.want.strip()
    if not direct or (not printed and direct[0].in_place):
        return ""
    try:
        value = eval(printed or "None", dict(_NAMES))  # an exercise is trusted
    except Exception:
        return f"The answer that it prints, {printed}, is not a Python value."
    function, call = direct
    judge = Judge.of_model(exercise, function)
    fault = judge.answers.fault(Outcome(call=call, seed=DEFAULT_SEED, boxes=[], steps=0, value=value))
    return f"The answer that it prints is wrong: as printed, {call.written()} {fault.what}" if fault else ""
