"""A random number that has no value. A call that ends without needing one did not depend on it."""

from typing import Any, NoReturn

from grader.sandbox.guest.walking import ARITHMETIC, OTHER_USES, Lost

_MOST_OPERATIONS = 200  # so much arithmetic counts as a use, which keeps the call short

used = False
_operations = 0


class Unknown:
    """Arithmetic with it is unknown too. Anything else uses it, and ends the call."""


def restart() -> None:
    global used, _operations
    used, _operations = False, 0


def _use(*_: Any) -> NoReturn:
    global used
    used = True
    raise Lost


def _compute(self: Unknown, *others: Any) -> Any:
    global _operations
    _operations += 1
    if _operations > _MOST_OPERATIONS or any(type(other) not in (int, float, Unknown) for other in others):
        _use()
    return self


def _absorb(self: Unknown, other: Any) -> Any:
    return other if type(other) in (int, float) and other == 0 else _compute(self, other)


for _name in f"{OTHER_USES} lt le gt ge getattribute len iter getitem contains buffer bytes invert".split():
    setattr(Unknown, f"__{_name}__", _use)
for _name in (*ARITHMETIC, "and", "or", "xor", "lshift", "rshift"):
    for _side in ("", "r"):
        setattr(Unknown, f"__{_side}{_name}__", _absorb if _name in ("mul", "and") else _compute)
