"""A function that the student writes: how it is called, and what makes an answer right."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints

from grader.errors import ExerciseError
from grader.execution.calls import Call
from grader.inputs.arguments import Arguments
from grader.inputs.boxes import Stream
from grader.spec.callbacks import callback
from grader.spec.check import Check
from grader.values.comparing import same
from grader.values.display import show
from grader.values.reading import conform


@dataclass(frozen=True)
class Complaint:
    """What is wrong with an answer: the expected one, or a verifier's reason."""

    expected: str = ""
    briefly: str = ""  # the same, cut to fit in a sentence
    reason: str = ""


class Function:
    """The function or class named as `model` is, and its checks.

    An answer is first converted to the type `returns`, by default the model's return annotation. It is
    right if `verify(answer, *arguments)` gives True, and wrong if that gives False or a reason. Without
    `verify`, it is right if `compare(answer, expect(*arguments))`, where `expect` defaults to the model.

    With `in_place`, a result of None stands for the first argument as the call left it. With a `driver`, the
    sandbox calls `driver(function, *arguments)`: that is how a class, or several calls, are checked.
    """

    def __init__(
        self,
        model: Callable[..., Any],
        *checks: Check,
        verify: Callable[..., bool | str] | None = None,
        expect: Callable[..., Any] | None = None,
        compare: Callable[[Any, Any], bool] = same,
        returns: Any = ...,
        in_place: bool = False,
        driver: Callable[..., Any] | None = None,
    ) -> None:
        if not (inspect.isfunction(inspect.unwrap(model)) or inspect.isclass(model)):
            raise ExerciseError(f"Function takes the model solution first, a function or class, not {model!r}.")
        if not checks or not all(isinstance(check, Check) for check in checks):
            raise ExerciseError(f"After the model, Function({model.__name__}) takes one or more checks.")
        if verify and (expect or compare is not same):
            raise ExerciseError("`verify` judges an answer alone: leave out `expect` and `compare`.")
        if inspect.isclass(model) and not driver:
            raise ExerciseError(f"{model.__name__} is a class, so it needs a `driver` that uses it.")
        self.model, self.name, self.checks = model, model.__name__, checks
        self.verify: Callable[..., bool | str] | None = callback("verify", verify, "answer, *arguments")
        self.expect: Callable[..., Any] | None = callback("expect", expect, "*arguments")
        self.compare = compare if compare is same else callback("compare", compare, "answer, expected")
        self.in_place, self.driver, self._returns = in_place, driver, returns

    @cached_property
    def returns(self) -> Any:
        if self._returns is not ...:
            return self._returns
        return get_type_hints(self.driver or self.model).get("return", Any)

    def call(self, arguments: Arguments) -> Call:
        if not isinstance(arguments, tuple):
            raise ExerciseError(f"An input of {self.name} must be a tuple of arguments, not {show(arguments, 60)}.")
        return Call(self.name, arguments, self.driver, self.in_place)

    def read(self, value: Any) -> Any:
        """The answer as the type that was asked for. Raises Misfit."""
        return conform(value, self.returns, ordered=self.compare is same and not self.verify)

    def expected(self, plain: Arguments) -> Any:
        """The right answer, computed in the judge."""
        arguments = [iter(argument) if isinstance(argument, Stream) else argument for argument in plain]
        if self.expect:
            return self.expect(*arguments)
        result = self.driver(self.model, *arguments) if self.driver else self.model(*arguments)
        result = list(result) if inspect.isgenerator(result) else result
        return self.read(arguments[0] if self.in_place and result is None else result)

    def complaint(
        self, answer: Any, arguments: Callable[[], Arguments], expected: Callable[[], Any]
    ) -> Complaint | None:
        """None if the answer, already read, is right."""
        if not self.verify:
            right = expected()
            return None if self.compare(answer, right) else Complaint(show(right, 1000), show(right, 80))
        verdict = self.verify(answer, *arguments())
        if isinstance(verdict, str):
            return Complaint(reason=verdict)
        if type(verdict).__name__ != "bool":  # numpy's too
            raise ExerciseError(f"`verify` of {self.name} gave {show(verdict)}, not True, False or a reason.")
        return None if verdict else Complaint()
