"""What holds for every module."""

import ast
import doctest
import importlib
import inspect
import pkgutil
import sys

import pytest

import reference

pytestmark = pytest.mark.parametrize(
    "module",
    [importlib.import_module(f"reference.{found.name}") for found in pkgutil.iter_modules(reference.__path__)],
    ids=lambda module: module.__name__,
)


def test_the_examples_in_the_docstrings_hold(module):
    failed, attempted = doctest.testmod(module, verbose=False)
    assert attempted and not failed


def test_every_public_definition_has_an_example(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            assert ">>>" in ast.get_docstring(node), node.name


def test_the_imports_let_a_function_be_cut_out_and_run_alone(module):
    allowed = sys.stdlib_module_names - {"__future__"}
    if module.__name__ == "reference.arrays":
        allowed |= {"numpy"}
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        if isinstance(node, ast.Import):
            assert all(name.name in allowed and not name.asname for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0 and not any(name.asname for name in node.names)
            assert node.module.startswith("reference.") or node.module.partition(".")[0] in allowed
