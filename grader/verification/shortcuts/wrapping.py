"""Writes the source of a wrapper around the model.

In a wrapper's statements, `arguments` is the list of the call's arguments, which they may change.
"""

import ast
import inspect
import pickle
from collections.abc import Mapping
from textwrap import indent
from typing import Any

from grader.spec.exercise import Exercise

_INNER = "_wrapped_model"

_FUNCTION = """
def {name}(*arguments, **keywords):
    arguments = list(arguments)
{statements}
    return {inner}(*arguments, **keywords)
"""

_CLASS = """
class {name}({inner}):
    def __init__(self, *arguments, **keywords):
        arguments = list(arguments)
{statements}
        super().__init__(*arguments, **keywords)
"""

_TIRING_METHOD = """
    def {method}(self, *arguments, **keywords):
        self._operations = getattr(self, "_operations", 0) + 1
        if self._operations > {limit}:
            return _ANSWERS.get("{method}")
        return super().{method}(*arguments, **keywords)
"""


def wrapped(exercise: Exercise, name: str, statements: str, top: str = "") -> str:
    """The model as one file, where `statements` run first in each call from outside, and `top` on loading."""
    is_class = any(function.name == name and inspect.isclass(function.model) for function in exercise.functions)
    template, margin = (_CLASS, 8) if is_class else (_FUNCTION, 4)
    wrapper = template.format(name=name, inner=_INNER, statements=indent(statements, " " * margin))
    return "\n".join([_renamed(exercise.model, name), top, wrapper])


def tiring(exercise: Exercise, model: Any, limit: int, answers: Mapping[str, Any]) -> str:
    """A class whose methods, after `limit` calls on one object, only return their fixed `answers`."""
    methods = (_TIRING_METHOD.format(method=method, limit=limit) for method in methods_of(model))
    return wrapped(exercise, model.__name__, "", stored("_ANSWERS", answers)) + "".join(methods)


def stored(name: str, value: Any) -> str:
    """Top-level code that gives the name this value."""
    return f"import pickle\n{name} = pickle.loads({pickle.dumps(value, 4)!r})"


def methods_of(model: Any) -> list[str]:
    """The methods that a user of the class calls. A function has none."""
    members = vars(model).items() if inspect.isclass(model) else ()
    named = (name for name, member in members if inspect.isfunction(member) and not name.endswith("init__"))
    return [name for name in named if name.endswith("__") or not name.startswith("_")]


def _renamed(source: str, name: str) -> str:
    """So that the model's calls of itself pass the wrapper by."""
    tree = ast.parse(source)
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef) and statement.name == name:
            statement.name = _INNER
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id == name:
            node.id = _INNER
    return ast.unparse(tree)
