"""The functions that an author hands to a check, so that one of the wrong shape is named."""

import inspect
from functools import wraps
from typing import Any

from grader.errors import ExerciseError
from grader.text.words import counted
from grader.values.display import show


def callback(name: str, function: Any, parameters: str, *, instead: str = "") -> Any:
    """The same function, or None. `parameters` are those that it gets, and `instead` is what else was allowed."""
    if function is not None and not callable(function):
        raise ExerciseError(f"`{name}` is {instead}a function, `lambda {parameters}: ...`, not {show(function, 40)}.")
    if not inspect.isfunction(function):
        return function

    @wraps(function)
    def called(*arguments: Any) -> Any:
        try:
            return function(*arguments)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:  # it was raised inside
                raise
        raise ExerciseError(
            f"`{name}` takes ({', '.join(inspect.signature(function).parameters)}), but is called as "
            f"{name}({parameters}), here with {counted(len(arguments), 'value')}: {show(arguments, 60)}."
        )

    return called
