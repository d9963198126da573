"""The separate streams of chance that one check draws from."""

from collections.abc import Iterator
from dataclasses import dataclass

from grader.execution.calls import Call
from grader.inputs.boxes import Box
from grader.inputs.draws import Draws
from grader.statistics.seeds import call_seeds, derive


@dataclass(frozen=True)
class Seeds:
    root: int

    def inputs(self, *purpose: object) -> Draws:
        return Draws(derive(self.root, "inputs", *purpose))

    def calls(self, *purpose: object) -> Iterator[int]:
        """Seeds for the student's `random`, one for each call."""
        return call_seeds(derive(self.root, "calls", *purpose))

    def boxes(self, call: Call, seed: int) -> list[Box]:
        """Unused copies of the call's boxes, for its run under this seed."""
        return call.boxes(derive(self.root, "boxes", seed)) if call.packed.boxes else []
