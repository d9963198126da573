"""Steps that several runs share. A step is one unit of WebAssembly fuel."""

from dataclasses import dataclass

CALL_STEPS = 10**9  # for a call whose cost is not being graded, unless the model needs a hundredth of that
CHECK_STEPS = 2 * 10**10  # for all such calls of one check
SLOW_RUN_STEPS = 12 * 10**9  # for a run that is far slower than the model, but may be within the bound


@dataclass
class Budget:
    total: float
    used: int = 0

    @property
    def exhausted(self) -> bool:
        return self.used >= self.total

    def allow(self, most: float, least: int = 1) -> int:
        """The steps for one run: `most`, or what is left if that is less, but no fewer than `least`."""
        return int(max(least, min(most, self.total - self.used)))

    def spend(self, steps: int) -> None:
        self.used += steps

    def leave_at_most(self, steps: int) -> None:
        self.total = min(self.total, self.used + steps)
