"""`algomark new`: a folder with an exercise that already verifies."""

import shlex
from pathlib import Path

import click

from grader.cli import scaffold
from grader.formats import terminal
from grader.spec import catalogue
from grader.spec.loading import load


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--from", "original", metavar="SLUG", help="Copy this exercise, with its model and helpers.")
def new(folder: Path, original: str | None) -> None:
    """Write a small exercise into FOLDER, as a start for your own. Nothing is overwritten."""
    source = catalogue.find(original) if original else scaffold.TEMPLATE
    load(source)  # a broken original is reported, and not copied
    written = scaffold.create(folder, source)
    lines = [f"Wrote {folder}:", *(f"  {name}" for name in written)]
    if original and any(source.is_relative_to(root) for root in catalogue.builtin_roots()):
        lines.append("The original's solutions are public, and pass this copy until you change the task.")
    lines.append(f"After each change:  algomark verify {shlex.quote(str(folder))}")
    terminal.show("\n".join(lines) + "\n")
