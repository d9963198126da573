"""Writes a new exercise's folder: a small one to start from, or a private copy of another."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from grader.errors import UsageError
from grader.inputs.excerpt import cut_names
from grader.spec.snapshot import Snapshot

TEMPLATE = Path(__file__).with_name("template")


def create(folder: Path, original: Path = TEMPLATE) -> list[str]:
    """Copy `original` to `folder`, which must be new or empty. Returns the paths written, from that folder."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", folder.resolve().name):
        raise UsageError("The folder's name becomes the exercise's, so keep to a-z, digits, - and _.")
    files = self_contained(Snapshot.of(original))
    try:
        if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
            raise UsageError(f"{folder} already exists, and nothing is overwritten. Choose another name.")
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise UsageError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error
    return sorted(files)


def self_contained(snapshot: Snapshot) -> dict[str, bytes]:
    """The files with the unit's helpers among them, and with what they take from the library as model.py."""
    files = {path.removeprefix(f"{snapshot.slug}/"): content for path, content in snapshot.files.items()}
    code = {name: files[name].decode("utf-8-sig") for name in files if name.endswith(".py") and "/" not in name}
    code.pop("starter.py", None)
    borrowed = [pair for source in code.values() for pair in _borrowed(source)]
    if len(files) < len(snapshot.files) or (borrowed and "model.py" in files):
        raise UsageError(f"A copy of {snapshot.slug} would have two files of the same name. Rename one of its helpers.")
    for name, source in code.items():
        files[name] = _redirected(source).encode()
    if borrowed:
        files["model.py"] = cut_names(borrowed).encode()
    return files


def _borrowed(source: str) -> Iterator[tuple[str, str]]:
    """What the source takes from the library, as (module, name)."""
    modules: dict[str, str] = {}
    for node in ast.walk(ast.parse(source)):  # breadth first, so imports come before their uses
        match node:
            case ast.ImportFrom("reference", names, 0):
                modules |= {alias.asname or alias.name: f"reference.{alias.name}" for alias in names}
            case ast.ImportFrom(str(module), names, 0) if module.startswith("reference."):
                yield from ((module, alias.name) for alias in names)
            case ast.Attribute(ast.Name(module), name) if module in modules:
                yield modules[module], name


def _redirected(source: str) -> str:
    """The source, importing from its own folder what it imported from its unit or the library."""

    def as_model(line: re.Match[str]) -> str:
        return "from . import " + ", ".join(f"model as {name.split()[-1]}" for name in line[1].split(","))

    source = re.sub(r"^([ \t]*from )\.\.(?=\w| import)", r"\1.", source, flags=re.MULTILINE)
    source = re.sub(r"^([ \t]*from )reference\.\w+(?= import)", r"\1.model", source, flags=re.MULTILINE)
    return re.sub(r"^from reference import ([\w, ]*\w)", as_model, source, flags=re.MULTILINE)
