"""`algomark list` and `algomark start`."""

import json
from pathlib import Path

import click

from grader.errors import UsageError
from grader.spec.catalogue import builtin_roots, find, units
from grader.spec.loading import load


@click.command("list")
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
def list_exercises(folder: Path | None, style: str) -> None:
    """List the built-in exercises, or those in FOLDER."""
    rows: list[dict[str, object]] = []
    for unit in (unit for root in ([folder] if folder else builtin_roots()) for unit in units(root)):
        exercises = sorted(map(load, unit.exercises), key=lambda exercise: exercise.order)
        if exercises and style == "text":
            click.secho(f"\n{unit.title}" if rows else unit.title, bold=True)
        for exercise in exercises:
            shown = {name: getattr(exercise, name) for name in ("slug", "title", "difficulty", "runtime")}
            rows.append(shown | {"unit": unit.title, "functions": exercise.names})
            if style == "text":
                click.echo(f"  {exercise.slug:<28}{'*' * exercise.difficulty:<5}{exercise.title}")
    if style == "json":
        click.echo(json.dumps(rows, indent=2))


@click.command()
@click.argument("exercise")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: the exercise's name]")
@click.option("--statement", is_flag=True, help="Print the statement, in Markdown, and write no file.")
def start(exercise: str, output: Path | None, statement: bool) -> None:
    """Write the starter file of EXERCISE. An existing file is never overwritten."""
    loaded = load(find(exercise))
    if statement:
        click.echo(f"# {loaded.title}\n\n{loaded.statement}", nl=False)
        return
    path = output or Path(f"{loaded.slug.replace('-', '_')}.py")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(loaded.starter)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}. Choose another name with --output.") from error
    click.echo(f"Wrote {path}.")
    click.echo(f"Read the task:  algomark start {exercise} --statement")
    click.echo(f"Grade it:       algomark grade {exercise} {path}")
