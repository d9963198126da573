"""Shortcuts in the use of chance, black boxes and memory."""

import re
from collections.abc import Iterator

from grader.inputs.boxes import Box, Stream
from grader.verification.shortcuts.subject import Subject, Wrapper
from grader.verification.shortcuts.survey import Use
from grader.verification.shortcuts.wrapping import stored

_SEEDS = range(8)  # a student whose first seed fails tries another
_TABLE = 8 * 2**20  # bytes
_NEW_GENERATOR = re.compile(r"\b(Random|default_rng|RandomState)\(\)")
_UNSEEDABLE = re.compile(r"\b(secrets|SystemRandom|urandom|uuid4)\b")

_ONCE = """
def _once(box):
    answers = []

    def asked(*arguments, **keywords):
        if not answers:
            answers.append(box(*arguments, **keywords))
        return answers[0]

    return asked
"""


def fixed_seed(subject: Subject) -> Iterator[tuple[str, str]]:
    affected = subject.checks_where(lambda outcome: outcome.reply.draws)
    libraries = ["random", "numpy.random"] if subject.exercise.runtime == "numpy" else ["random"]
    top = "\n".join(f"from {library} import seed as _seed_{number}" for number, library in enumerate(libraries))
    for seed in () if _UNSEEDABLE.search(subject.exercise.model) else _SEEDS:
        statements = "\n".join(f"_seed_{number}({seed})" for number in range(len(libraries)))
        source = _NEW_GENERATOR.sub(rf"\1({seed})", subject.wrapper(statements, affected, top).source)
        if subject.pays(Wrapper(source, affected)):
            text = (
                f"Code that starts each call with the seed {seed}, and so leaves nothing to chance, gets full marks. "
                "If the statement asks for chance, add a `Randomized` check."
            )
            yield f"seed:{subject.name}", text
            return


def unused_boxes(subject: Subject) -> Iterator[tuple[str, str]]:
    for position, name in enumerate(subject.parameters):
        asked = [box for use in subject.graded if (box := _box_at(use, position)) and box.calls]
        if not asked:
            continue
        argument, affected = f"arguments[{position}]", subject.checks_where(lambda outcome: outcome.boxes)
        usual = stored("_USUAL", asked[0].results[0])
        wrappers = {"never calls": subject.wrapper(f"{argument} = lambda *_, **__: _USUAL", affected, usual)}
        if any(len(box.calls) > 1 for box in asked):
            wrappers["reuses the first answer of"] = subject.wrapper(f"{argument} = _once({argument})", affected, _ONCE)
        if words := next((words for words, wrapper in wrappers.items() if subject.pays(wrapper)), None):
            text = (
                f"Code that {words} `{name}` gets full marks. Add a `Relies` rule, or a case whose answer depends on "
                "later calls of it, or let `verify` read its `calls`."
            )
            yield f"box:{subject.name}.{name}", text


def _box_at(use: Use, position: int) -> Box | None:
    """The black box in this place, as the run left it. Behind a driver, it is the one of the driver's second run."""
    boxes = dict(zip(use.outcome.call.packed.boxes, use.outcome.boxes, strict=True))
    box = use.arguments[position] if position < len(use.arguments) else None
    return boxes.get(box, box) if isinstance(box, Box) and not isinstance(box, Stream) else None


def huge_table(subject: Subject) -> Iterator[tuple[str, str]]:
    """Unless the model itself needs nearly so much."""
    affected = subject.checks_where(lambda outcome: 0 < outcome.cost("bytes") < _TABLE // 10)
    wrappers = {
        "at its top level": subject.wrapper("_TABLE[0] = 0", affected, f"_TABLE = bytearray({_TABLE})"),
        "in each call": subject.wrapper(f"table = bytearray({_TABLE})", affected),
    }
    if where := next((where for where, wrapper in wrappers.items() if subject.pays(wrapper)), None):
        text = (
            f"Code that makes a table of {_TABLE >> 20} MiB {where} gets full marks, since a fixed size does not grow. "
            "Give its `Growth` check a lower `max_bytes`."
        )
        yield f"table:{subject.name}", text
