"""Shortcuts that do the work only up to some size."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from grader.text.words import counted
from grader.values.comparing import frozen
from grader.values.display import show
from grader.values.reading import Misfit
from grader.verification.shortcuts.measures import PARTS_IN, Measure
from grader.verification.shortcuts.subject import Subject, Wrapper
from grader.verification.shortcuts.survey import Use
from grader.verification.shortcuts.wrapping import stored, tiring

_CONSTANTS: tuple[Any, ...] = (True, False, 0, None, [], "")
_GRADED_GUESSES = 2  # at each limit, of those that the model's own answers do not rule out


@dataclass(frozen=True)
class _Guess:
    words: str
    answer: Callable[[Use], Any]
    code: str  # the same in a wrapper, where `_KNOWN` is `known`
    known: Any = None


def guesses(subject: Subject) -> Iterator[tuple[str, str]]:
    """One is enough for a function, since its arguments tend to grow together."""
    for measure in subject.measures:
        for limit in subject.limits(measure) if measure.unit not in ("share", "stream") else ():
            wrappers = _tired if measure.unit == "operations" else _guessing
            for words, wrapper in islice(wrappers(subject, measure, limit), _GRADED_GUESSES):
                if subject.pays(wrapper):
                    text = f"Code that {words} whenever {measure.beyond(limit)} gets full marks."
                    yield f"guess:{subject.name}", f"{text} {_advice(subject, wrapper)}"
                    return


def truncations(subject: Subject) -> Iterator[tuple[str, str]]:
    for measure in subject.measures:
        if measure.unit in ("length", "stream"):
            wrap = partial(_truncating, subject, measure)
            if limit := subject.boldest(subject.limits(measure), wrap):
                text = (
                    f"Code that reads only the first {counted(limit, 'item')} of `{measure.name}` gets full marks. "
                    "Add longer inputs whose answers are checked, and depend on their last items."
                )
                yield f"truncate:{subject.name}.{measure.name}", text


def _advice(subject: Subject, wrapper: Wrapper) -> str:
    rates = {check for _, check in subject.checks if check.statistical}
    if rates and not rates & wrapper.affected:
        return "No check of chance has so large an input: add a hard case of that size."
    return (
        "Add large inputs whose answers are checked, and cannot be told from their size. In a `Growth` check, "
        "`untimed` families can have the other answer."
    )


def _truncating(subject: Subject, measure: Measure, limit: int) -> Wrapper:
    argument = measure.argument
    start = f"itertools.islice({argument}, {limit})" if measure.unit == "stream" else f"{argument}[:{limit}]"
    affected = (use.check for use in subject.above(measure, limit))
    return subject.wrapper(f"{argument} = {start}", affected, "import itertools")


def _tired(subject: Subject, measure: Measure, limit: int) -> Iterator[tuple[str, Wrapper]]:
    late = [result for use in subject.learned for result in use.results[limit:]]
    answers = {method: _commonest([value for name, value in late if name == method]) for method in dict(late)}
    if all(isinstance(answer, int | float | str | None) for answer in answers.values()):
        affected = frozenset(use.check for use in subject.above(measure, limit))
        yield "gives fixed answers", Wrapper(tiring(subject.exercise, subject.model, limit, answers), affected)


def _guessing(subject: Subject, measure: Measure, limit: int) -> Iterator[tuple[str, Wrapper]]:
    learned = [use for use in subject.learned if measure.of(use) > limit and not use.function.driver]
    graded = subject.above(measure, limit)
    for guess in _candidates(subject, learned) if learned else ():
        if not any(_refutes(use, guess) for use in graded if not use.function.driver):
            statements = f"if {measure.code} > {limit:#x}:\n    return {guess.code}"
            top = f"{PARTS_IN}\n{stored('_KNOWN', guess.known)}"
            yield guess.words, subject.wrapper(statements, (use.check for use in graded), top)


def _candidates(subject: Subject, learned: Sequence[Use]) -> Iterator[_Guess]:
    commonest = _commonest([use.outcome.value for use in learned])
    usual = _commonest([use.outcome.value for use in subject.learned])
    constants = {}
    for constant in (commonest, usual, *_CONSTANTS):
        with suppress(Misfit):
            constants[frozen(learned[0].function.read(constant))] = learned[0].function.read(constant)
    for constant in constants.values():
        yield _Guess(f"returns {show(constant, 40)}", partial(_always, constant), "_KNOWN", constant)
    visible = [measure for measure in subject.measures if measure.code]
    for measure in visible:
        yield _Guess(f"returns `{measure.name}` as it is", partial(_argument, measure), measure.argument)

    def sizes(use: Use) -> tuple[Any, ...]:
        return tuple(measure.of(use) for measure in visible)

    table = {sizes(use): use.outcome.value for use in learned}
    code = f"_KNOWN[0].get(({''.join(f'{measure.code}, ' for measure in visible)}), _KNOWN[1])"
    words = "looks its answer up by the sizes of the arguments"
    yield _Guess(words, lambda use: table.get(sizes(use), commonest), code, (table, commonest))


def _always(constant: Any, _: Use) -> Any:
    return constant


def _argument(measure: Measure, use: Use) -> Any:
    return use.arguments[measure.position]


def _refutes(use: Use, guess: _Guess) -> bool:
    """Whether the guess is sure to fail on this call, which saves grading it."""
    function, outcome = use.function, use.outcome
    try:
        answer = function.read(guess.answer(use))
    except Misfit:
        return True
    if not getattr(use.check, "check_answers", use.check.kind == "correctness"):
        return False
    return bool(function.complaint(answer, lambda: outcome.arguments, lambda: function.read(outcome.value)))


def _commonest(values: Sequence[Any]) -> Any:
    keys = [show(value, 200) for value in values]
    return values[keys.index(Counter(keys).most_common(1)[0][0])]
