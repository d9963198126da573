"""All that an `exercise.py` imports."""

from grader.checks.chance.randomized import Randomized
from grader.checks.chance.rates import Distribution, ErrorRate, Mean
from grader.checks.chance.trials import Case
from grader.checks.correctness import AtMost, Correct
from grader.checks.cost.adversary import Adversary
from grader.checks.cost.bounds import Bound, constant, linear, n_log_n, power
from grader.checks.cost.growth import Growth
from grader.checks.relying import Relies
from grader.checks.rules import Behaves, Forbid
from grader.inputs.arguments import Arguments, Entries, InGuest, Items
from grader.inputs.boxes import Box, Coin, Script, Stream
from grader.inputs.draws import Draws
from grader.inputs.generators import related_strings, string_pairs, two_strings
from grader.sandbox.guest.stock import count
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.values.comparing import any_order, close

__all__ = [
    "Adversary",
    "Arguments",
    "AtMost",
    "Behaves",
    "Bound",
    "Box",
    "Case",
    "Coin",
    "Correct",
    "Distribution",
    "Draws",
    "Entries",
    "ErrorRate",
    "Exercise",
    "Forbid",
    "Function",
    "Growth",
    "InGuest",
    "Items",
    "Mean",
    "Randomized",
    "Relies",
    "Script",
    "Stream",
    "any_order",
    "close",
    "constant",
    "count",
    "linear",
    "n_log_n",
    "power",
    "related_strings",
    "string_pairs",
    "two_strings",
]
