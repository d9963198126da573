"""Tells a file's set-up, which runs again in each fresh interpreter, from its demos, which need not.

Going from the last statement to the first, a name is live if the graded functions or the set-up below will read it.
Set-up is whatever binds or changes a live name.
"""

import ast
from collections.abc import Iterator, Set

from grader.sandbox.guest.protocol import Parse, Role
from grader.sandbox.guest.steps import DEFINITIONS, IMPORTS, Step, TopLevel

_READS_ANY_NAME = {"globals", "vars", "locals", "eval", "exec"}
_BINDS_ANY_NAME = {"exec", "setattr"}

Needed = dict[Step, Set[str]]  # each with the variables that it must change to be needed, if that is in doubt


def roles_of(body: list[ast.stmt], request: Parse) -> Iterator[tuple[Step, Role, list[str]]]:
    """Each statement with its role, and the variables to watch while it runs."""
    top = TopLevel(body, set(request.wanted))
    search = _Search(top, request)
    possible = search.needed(doubtful=True)
    certain = search.needed(doubtful=False) if any(possible.values()) else possible
    for step in top.steps:
        if step in certain or isinstance(step.node, IMPORTS):
            yield step, "setup", []
        elif step in possible:
            yield step, "doubtful", [] if isinstance(step.node, DEFINITIONS) else sorted(possible[step])
        else:
            yield step, "unused" if isinstance(step.node, DEFINITIONS) else "demo", []


class _Search:
    def __init__(self, top: TopLevel, request: Parse) -> None:
        self._top, self._roots = top, {*request.wanted, *request.also}
        idle = set(request.idle)
        self._steps = [step for number, step in enumerate(top.steps) if number not in idle]
        graded = top.reach(top.wanted)
        self._working = graded.binds | graded.changes  # counters and caches, which a demo cannot help changing
        self._lazy = self._working - graded.counts - top.imported
        self._counters = graded.binds & graded.counts
        self._first_try = next((step for step in top.steps if step.tries), None)
        self._holders = {name for name, data in top.holds.items() if data} - self._counters

    def needed(self, *, doubtful: bool) -> Needed:
        """A function that set-up stores may be called at any time, so what it reads is live throughout."""
        lasting: Set[str] = set()
        while True:
            needed = self._backwards(lasting, doubtful)
            left = {name for step in needed for name in step.leaves}
            left |= self._top.reach(left).reads
            if _READS_ANY_NAME & (left | self._top.reach(self._roots).reads):
                left |= self._top.bound
            if left <= lasting:
                return needed
            lasting |= left

    def _backwards(self, lasting: Set[str], doubtful: bool) -> Needed:
        live, needed = self._roots | self._top.reach(self._roots).reads, Needed()
        for step in reversed(self._steps):
            if self._sets_up(step, live, lasting):
                needed[step] = set()
            elif doubtful and (watched := self._at_risk(step, live, lasting)):
                needed[step] = watched
            else:
                continue
            live -= step.replaces
            live |= step.reads
        return needed

    def _sets_up(self, step: Step, live: Set[str], lasting: Set[str]) -> bool:
        does, imported = step.does, self._top.imported
        touched = does.binds | (does.changes - imported)
        if step.tries:
            return not live.isdisjoint((touched - self._working) | step.replaces | step.first_binds)
        if does.configures or does.calls & _BINDS_ANY_NAME or does.changes & _READS_ANY_NAME or does.stores & imported:
            return True
        if does.invokes:  # such as a rival algorithm that is timed with the same counter
            touched -= self._counters - step.replaces - step.first_binds
        return not (live.isdisjoint(touched) and lasting.isdisjoint(touched))

    def _at_risk(self, step: Step, live: Set[str], lasting: Set[str]) -> Set[str]:
        """The live variables that it may change through another name."""
        if step is self._first_try and step.does.reads <= {"print", *self._top.wanted}:
            return self._lazy & step.reads  # a first call, which may be there to build a table
        if not (step.does.acts and step.data):
            return set()
        if step.tries:
            return (step.does.reads & live & self._holders) - self._working - self._top.wanted
        return {name for name in (live | lasting) & self._holders if self._top.holds[name] & step.data}
