"""What the package declares, and what its wheel carries."""

import ast
import json
import re
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions, version
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PACKAGES = SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
GIVEN_BY_THE_SANDBOX = {"wit_world"}


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_imported_library_is_declared_and_every_declared_one_is_imported():
    project, providers, used = SETTINGS["project"], packages_distributions(), set()
    required, cluster = names(project["dependencies"]), names(project["optional-dependencies"]["cluster"])
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        if "solutions" in path.parts:
            continue
        declared = required | cluster if path.name == "cluster.py" else required
        for module in set(imported(path)) - {*sys.stdlib_module_names, *PACKAGES, *GIVEN_BY_THE_SANDBOX}:
            libraries = names(providers.get(module, [module]))
            assert libraries & declared, f"{path} imports {module}"
            used |= libraries
    assert required - used == {"tzdata"}  # which zoneinfo reads


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built without the hook, so it has the python.wasm that is already here."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HATCH_BUILD_NO_HOOKS", "true")
        [path] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("wheel")), versions=["standard"])
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_the_wheel_has_notices_for_the_versions_that_are_in_the_sandbox(wheel):
    notices, component = wheel.read("grader/sandbox/LICENSES.txt").decode(), wheel.read("grader/sandbox/python.wasm")
    assert f"==== componentize-py {version('componentize-py')}\n" in notices
    for name in ("CPython", "Expat", "zlib", "SQLite"):
        assert re.search(rf"^==== {name} (\S+)$", notices, re.MULTILINE)[1].encode() in component
    crates = set(re.findall(rb"crates\.io-\w+/([\w-]+)-(\d+\.\d+\.\d+)/", component))
    assert crates
    assert not [crate for crate in crates if b" ".join(crate).decode() not in notices]


def test_the_wheel_has_notices_for_its_fonts_and_scripts(wheel):
    notices = wheel.read("webapp/static/vendor/LICENSES.txt").decode()
    packages = json.loads(wheel.read("webapp/static/vendor/package.json"))["dependencies"]
    del packages["esbuild"]  # a build tool
    assert not [name for name, release in packages.items() if f"==== {name} {release}\n" not in notices]
    assert "Adobe" in notices


def test_the_wheel_does_not_present_these_notices_as_its_own_licence(wheel):
    [metadata] = (name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
    assert not re.search(r"^License-File: (grader|webapp)/", wheel.read(metadata).decode(), re.MULTILINE)
