import ast

import pytest

from grader.sandbox.guest.names import bound_by, used_by


@pytest.mark.parametrize(
    ("source", "binds", "uses"),
    [
        ("import os.path, math as m", "os m", ""),
        ("for i in rows: total = i", "i total", "i rows total"),
        ("squares = [x * y for x in x]", "squares", "squares x y"),
        ("key = lambda row, at=first: row[at] + offset", "key", "key first offset"),
        ("@cache\ndef f(n):\n    m = n\n    return g(m)", "f", "cache g"),
        ("def f():\n    global calls\n    calls = 1", "f", "calls"),
        ("def f():\n    def g(table): pass\n    return table", "f", "table"),
    ],
)
def test_global_names(source, binds, uses):
    [node] = ast.parse(source).body
    assert (bound_by(node), used_by(node)) == (binds.split(), uses.split())
