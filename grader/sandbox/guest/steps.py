"""Follows a file's top level from first to last, to find all that each statement can reach."""

import ast
from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass

from grader.sandbox.guest.effects import Effects, Scope
from grader.sandbox.guest.names import is_main_guard

IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, *IMPORTS)


@dataclass(eq=False)
class Step:
    """A top-level statement."""

    node: ast.stmt
    binds: Set[str]  # by itself
    replaces: Set[str]  # binds for certain
    does: Effects  # with the functions that it calls, except the graded ones
    reads: Set[str]  # with those too
    leaves: Set[str]  # what is read by functions that it may have stored somewhere
    tries: bool  # whether it uses a graded function, or what came of one
    first_binds: Set[str]
    data: int  # a bit for each earlier statement whose objects it can reach


class TopLevel:
    def __init__(self, body: list[ast.stmt], wanted: Set[str]) -> None:
        self.wanted = wanted
        self.steps: list[Step] = []
        self.imported: set[str] = set()
        self.bound: set[str] = set()
        self.holds: defaultdict[str, int] = defaultdict(int)  # the `data` that a name ever leads to
        self._data: defaultdict[str, int] = defaultdict(int)  # and that which it leads to at this point
        self._code: dict[str, Effects] = {}  # what calling a name does at this point
        self._results: set[str] = set()  # names bound by steps that try the graded functions
        for node in body:
            self._add(node)

    def reach(self, names: Set[str], without: Set[str] = frozenset()) -> Effects:
        """What calling these names does, through all the functions that they call."""
        total, done = Effects(), set(without)
        while names := (names & self._code.keys()) - done:
            done |= names
            for name in names:
                total.include(self._code[name])
            names = total.calls
        return total

    def _add(self, node: ast.stmt) -> None:
        scope = Scope(node.orelse if isinstance(node, ast.If) and is_main_guard(node) else [node])
        own = scope.now if isinstance(node, DEFINITIONS) else Effects().include(scope.now).include(scope.later)
        called = does = self.reach(own.calls)
        uses = (own.passes | called.passes) & self.wanted or own.reads & self._results
        tries = bool(uses) and not scope.now.binds & self.wanted
        if tries:
            does = self.reach(own.calls, self.wanted)
        does = Effects().include(own).include(does)
        does.acts |= "next" in does.invokes or bool((does.invokes & self.bound) - self._code.keys())
        if (tries or called.counts & called.binds) and not isinstance(node, ast.Assign):
            for name in sorted(does.zeroes - self.bound):  # the functions may need a counter that only a demo starts
                start = ast.Assign([ast.Name(name, ast.Store())], ast.Constant(0))
                self._add(ast.fix_missing_locations(ast.copy_location(start, node)))
        data = 0
        for name in does.reads:
            data |= self._data[name]
        leaves = called.reads if isinstance(node, DEFINITIONS) else called.reads | scope.later.reads
        reads, first = own.reads | called.reads, does.binds - self.bound
        self.steps.append(Step(node, scope.now.binds, scope.bound, does, reads, leaves, tries, first, data))
        self._record(self.steps[-1], scope.later)

    def _record(self, step: Step, later: Effects) -> None:
        data = (0 if step.tries else step.data) | 1 << len(self.steps) if _makes_data(step.node) else step.data
        for name in step.replaces:
            self._code.pop(name, None)
            self._data[name] = 0
        for name in step.does.binds | (step.does.changes - self.imported):
            self._data[name] |= data
            self.holds[name] |= data
        for name in step.binds | (step.does.changes - self.imported) if vars(later) else ():
            self._code.setdefault(name, Effects()).include(later)
        self.bound |= step.does.binds
        self._results -= step.replaces
        if step.tries:
            self._results |= step.binds
        if isinstance(step.node, IMPORTS):
            self.imported |= step.binds


def _makes_data(node: ast.stmt) -> bool:
    """Whether it may make an object that can change."""
    match node:
        case ast.FunctionDef(args=args) | ast.AsyncFunctionDef(args=args):
            defaults = (*args.defaults, *args.kw_defaults)
            return bool(node.decorator_list) or not all(isinstance(each, ast.Constant | None) for each in defaults)
        case ast.Assign(value=ast.Constant()):
            return not all(isinstance(target, ast.Name) for target in node.targets)
    return not isinstance(node, IMPORTS)
