"""Puts a rate or a mean that breaks its bound into words."""

from collections.abc import Callable

from grader.checks.chance.claim import Claim
from grader.checks.chance.proving import Proof
from grader.report.evidence import Rate
from grader.text.words import counted, fraction, from_bits, percent


def measured(rate: Rate, call: str) -> str:
    """What the call did, as a sentence."""
    value, runs = _figure(rate)(rate.value), f"{rate.trials:,} runs"
    if rate.exact and "/" in rate.exact:
        value = f"exactly {rate.exact} = {value}"
    if rate.quantity == "mean":
        return f"For {call}, the {rate.event} was {value}{'' if rate.exact else f' over {runs}'}."
    if rate.value == 0:
        return f"{call} never gave {rate.event}{'' if rate.exact else f' in {runs}'}."
    if rate.value == 1:
        return f"{call} gave {rate.event} on every {'run' if rate.exact else f'one of {runs}'}."
    if rate.exact:
        return f"{call} gave {rate.event} with probability {value}."
    return f"{call} gave {rate.event} in {value} of {runs}."


def required(rate: Rate, *, of_errors: bool) -> str:
    """What it should have done, as a sentence."""
    if rate.side == "exactly":
        return f"It should do so with probability {fraction(rate.bound)}."
    if rate.quantity == "probability" and rate.bound == 0:
        return "That should never happen."
    if of_errors and rate.bound > 0.5:  # such a theorem promises success
        return f"It should succeed with probability at least {fraction(1 - rate.bound)}."
    return f"The {rate.quantity} should be {rate.side} {_figure(rate)(rate.bound)}."


def proved(proof: Proof, claim: Claim, call: str) -> str:
    """What a steered run shows, and why that breaks the bound."""
    tosses, chance = proof.run.cost("calls"), from_bits(proof.bits)
    picked = [counted(proof.choices, "random choice")] if proof.choices else []
    picked += [f"up to {counted(tosses, 'answer')} of the black box"] if tosses else []
    found = f"{call} gave {claim.event} in a run in which the grader picked {' and '.join(picked) or 'the seed'}."
    if proof.certain:
        shows = f"That very run happens by chance with probability at least {chance}."
    else:
        shows = f"The search for it shows, with over 99.9999% confidence, that the probability is at least {chance}."
    return f"{found} {shows} The bound for this call is only {percent(claim.bound)}."


def _figure(rate: Rate) -> Callable[[float], str]:
    return percent if rate.quantity == "probability" else "{:.4g}".format
