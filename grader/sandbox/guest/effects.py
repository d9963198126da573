"""What a piece of code may do to the module's global names, as far as its text shows."""

import ast
from collections.abc import Iterable
from typing import Any, Self

_MUTATORS = {"add", "append", "appendleft", "clear", "discard", "extend", "insert", "pop", "remove", "setdefault"}
_MUTATORS |= {"popleft", "reverse", "sort", "update"}
_SETTINGS = {"prec", "rounding", "traps", "Emax", "Emin", "setcontext", "seterr"}  # of `decimal` and numpy


class Effects:
    """Each field is a set of global names."""

    FIELDS = ("reads", "passes", "calls", "invokes", "binds", "changes", "stores", "counts", "zeroes")
    reads: frozenset[str] = frozenset()  # before it binds them itself
    passes: frozenset[str] = frozenset()  # calls them or hands them on, and does not just look at an attribute
    calls: frozenset[str] = frozenset()  # the same, or calls a method
    invokes: frozenset[str] = frozenset()  # calls them by name
    binds: frozenset[str] = frozenset()
    changes: frozenset[str] = frozenset()  # plainly changes their objects, as `table.append(1)` does
    stores: frozenset[str] = frozenset()  # assigns to an item or an attribute
    counts: frozenset[str] = frozenset()  # uses an operator such as +=
    zeroes: frozenset[str] = frozenset()  # assigns 0
    acts = False  # whether it may change some object in place
    configures = False  # whether it changes a library's settings

    def include(self, other: "Effects", without: Iterable[str] = ()) -> Self:
        for name, value in vars(other).items():
            added = value.difference(without) if name in self.FIELDS else value
            setattr(self, name, getattr(self, name) | added)
        return self

    def note(self, name: str, *fields: str) -> None:
        for field in fields:
            if name not in (names := getattr(self, field)):
                setattr(self, field, names | {name})


class Scope:
    """Reads code in the order in which it runs. `now` is what running it does, and `later` what its functions do."""

    def __init__(self, nodes: Iterable[Any], bound: Iterable[str] = ()) -> None:
        self.now, self.later = Effects(), Effects()
        self.bound = set(bound)  # certainly, by this point
        self._global: set[str] = set()
        self._read(*nodes)

    def _read(self, *nodes: Any) -> None:
        for node in nodes:
            if type(node) is list:
                self._read(*node)
            elif reader := _READERS.get(type(node)):
                reader(self, node)
            elif isinstance(node, ast.AST):
                self._read(*[getattr(node, field) for field in node._fields])

    def _maybe(self, *nodes: Any) -> None:
        before = self.bound.copy()
        self._read(*nodes)
        self.bound = before

    def _bind(self, name: str | None) -> None:
        if name:
            self.now.note(name, "binds")
            self.bound.add(name)

    def _use(self, name: str, *fields: str) -> None:
        self.now.note(name, *fields, *(() if name in self.bound else ("reads",)))

    def _note_owner(self, node: ast.AST, *fields: str) -> None:
        """The owner of `a.b[c].d()` is `a`."""
        while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
            node = node.func if isinstance(node, ast.Call) else node.value
        if isinstance(node, ast.Name):
            self.now.note(node.id, *fields)

    def _name(self, node: ast.Name) -> None:
        if type(node.ctx) is not ast.Store:
            self._use(node.id, "passes", "calls")
        if type(node.ctx) is not ast.Load:
            self._bind(node.id)
        if node.id == "setcontext":
            self.now.configures = True

    def _part(self, node: ast.Attribute | ast.Subscript) -> None:
        if type(node.ctx) is not ast.Load:
            self.now.acts = True
            self._note_owner(node, "changes", "stores")
        if isinstance(node, ast.Subscript):
            self._read(node.value, node.slice)
            return
        self.now.configures |= node.attr in _SETTINGS
        self.now.acts |= node.attr in _MUTATORS  # as in `map(table.append, values)`
        if isinstance(node.value, ast.Name):
            self._use(node.value.id)
        else:
            self._read(node.value)

    def _call(self, node: ast.Call) -> None:
        self._read(node.func, node.args, node.keywords)
        if isinstance(node.func, ast.Name):
            self.now.note(node.func.id, "invokes")
        else:
            self.now.acts = True
            self._note_owner(node, "calls", *(["changes"] if getattr(node.func, "attr", "") in _MUTATORS else []))

    def _assignment(self, node: ast.Assign | ast.AnnAssign | ast.NamedExpr) -> None:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        self._read(node.value, getattr(node, "annotation", None), targets if node.value else None)
        if isinstance(node.value, ast.Constant) and node.value.value == 0:
            for target in targets:
                if isinstance(target, ast.Name):
                    self.now.note(target.id, "zeroes")

    def _update(self, node: ast.AugAssign) -> None:
        if isinstance(node.target, ast.Name):
            self._use(node.target.id)
        self.now.acts = True
        self._note_owner(node.target, "counts")
        self._read(node.value, node.target)

    def _loop(self, node: ast.For | ast.AsyncFor) -> None:
        self._read(node.iter)
        self._maybe(node.target, node.body)
        self._maybe(node.orelse)

    def _branches(self, node: ast.AST) -> None:
        for field in node._fields:
            self._maybe(getattr(node, field))

    def _clause(self, node: ast.AST) -> None:
        """An `except`, a `case`, or a pattern."""
        before = self.bound.copy()
        self._bind(getattr(node, "name", None) or getattr(node, "rest", None))
        self._branches(node)
        self.bound = before

    def _comprehension(self, node: Any) -> None:
        self._read(node.generators[0].iter)
        local = Scope(loop.target for loop in node.generators).now.binds
        inner = Scope([getattr(node, field) for field in node._fields], self.bound)
        self.now.include(inner.now, local)
        self.later.include(inner.later, local)

    def _function(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> None:
        self._read(node.args, getattr(node, "returns", None))
        inner = Scope([node.body])
        parameters = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        local = (parameters | inner.now.binds) - inner._global
        self.later.include(inner.now, local).include(inner.later, local)
        if not isinstance(node, ast.Lambda):
            self._define(node, [])

    def _class(self, node: ast.ClassDef) -> None:
        self._read(node.bases, node.keywords)
        inner = Scope([node.body], self.bound)
        inner.now.binds = frozenset(inner._global)
        self.now.include(inner.now)
        self.later.include(inner.later).include(Scope(node.bases).now)
        self._define(node, node.bases)

    def _define(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, bases: list[ast.expr]) -> None:
        """A base class, or the owner of a decorator such as `@f.register`, may keep what is defined."""
        self._read(node.decorator_list)
        for owner in (*bases, *(each for each in node.decorator_list if not isinstance(each, ast.Name))):
            self._note_owner(owner, "changes")
        self._bind(node.name)


_READERS: dict[type, Any] = {
    ast.Constant: lambda scope, node: None,
    ast.Name: Scope._name,
    ast.Call: Scope._call,
    ast.AugAssign: Scope._update,
    ast.ClassDef: Scope._class,
    ast.alias: lambda scope, node: scope._bind(node.asname or node.name.partition(".")[0]),
    ast.Global: lambda scope, node: scope._global.update(node.names),
    **dict.fromkeys((ast.Attribute, ast.Subscript), Scope._part),
    **dict.fromkeys((ast.Assign, ast.AnnAssign, ast.NamedExpr), Scope._assignment),
    **dict.fromkeys((ast.For, ast.AsyncFor), Scope._loop),
    **dict.fromkeys((ast.If, ast.While, ast.Try, ast.TryStar, ast.Match), Scope._branches),
    **dict.fromkeys((ast.ExceptHandler, ast.match_case, ast.MatchAs, ast.MatchStar, ast.MatchMapping), Scope._clause),
    **dict.fromkeys((ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp), Scope._comprehension),
    **dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda), Scope._function),
}
