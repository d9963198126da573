"""An exercise: the functions to write, with the files that present them."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal

from grader.errors import ExerciseError
from grader.inputs.excerpt import cut
from grader.sandbox.runtime import LIBRARIES
from grader.spec.catalogue import split_title
from grader.spec.check import Check
from grader.spec.function import Function
from grader.spec.snapshot import Snapshot


class Exercise:
    """`order` places it in its unit; `difficulty` is 1, 2 or 3. Its title is the statement's first line.

    `accepted` names the shortcuts of which `algomark verify` should not tell.
    """

    snapshot: Snapshot  # set on loading

    def __init__(
        self,
        *functions: Function,
        order: int = 0,
        difficulty: int = 2,
        runtime: Literal["wasm", "numpy"] = "wasm",
        accepted: Sequence[str] = (),
    ) -> None:
        if not functions or not all(isinstance(function, Function) for function in functions):
            raise ExerciseError("Exercise takes one or more Function(...).")
        if difficulty not in (1, 2, 3):
            raise ExerciseError(f"difficulty is 1, 2 or 3, not {difficulty!r}.")
        if runtime not in ("wasm", "numpy"):
            raise ExerciseError(f'runtime is "wasm" or "numpy", not {runtime!r}.')
        if not isinstance(accepted, list | tuple) or not all(isinstance(name, str) for name in accepted):
            raise ExerciseError(f'accepted is a list of names, such as ["range:f.n"], not {accepted!r}.')
        self.accepted = accepted
        self.functions, self.order, self.difficulty, self.runtime = functions, order, difficulty, runtime
        self.names = list(dict.fromkeys(function.name for function in functions))
        self.checks: list[tuple[Function, Check]] = [(f, check) for f in functions for check in f.checks]
        for _, timed in self.checks if runtime == "numpy" else ():
            timed.adapt_to_clock()
        for (name, check), count in Counter((f.name, check.name) for f, check in self.checks).items():
            if count > 1:
                raise ExerciseError(f"{name} has two checks named {check!r}.")

    @property
    def slug(self) -> str:
        return self.snapshot.slug

    @property
    def title(self) -> str:
        return split_title(self.snapshot.text("statement.md"))[0] or self.slug

    @property
    def statement(self) -> str:
        text = split_title(self.snapshot.text("statement.md"))[1].rstrip()
        named = len(self.names) > 1
        rules = [f"`{f.name}`: {check.rule}" if named else check.rule for f, check in self.checks if check.rule]
        return "\n\n".join([text, *rules, f"You may import {LIBRARIES[self.runtime]}, and nothing else.\n"])

    @property
    def starter(self) -> str:
        return self.snapshot.text("starter.py")

    @cached_property
    def model(self) -> str:
        """The reference solution as one file, as a student might hand it in."""
        return cut(function.model for function in self.functions)

    def describe(self) -> dict[str, Any]:
        """All that a page needs, as plain data. "model" is for staff only."""
        checks = [
            {"name": c.name, "function": f.name, "kind": c.kind, "points": c.points, "detail": c.detail}
            for f, c in self.checks
        ]
        shown = ("slug", "title", "order", "difficulty", "runtime", "statement", "starter", "model")
        return {name: getattr(self, name) for name in shown} | {
            "version": self.snapshot.digest,
            "max_score": sum(check.points for _, check in self.checks),
            "functions": self.names,
            "checks": checks,
        }
