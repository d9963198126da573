"""`algomark verify`: an exercise's own solutions against its checks."""

import json
import os
from contextlib import closing
from pathlib import Path

import click

from grader import sandbox
from grader.batch.repository import exercises_called
from grader.formats import terminal
from grader.spec import catalogue
from grader.verification import SEEDS, text
from grader.verification.running import verify_all


@click.command()
@click.argument("exercises", nargs=-1, metavar="[EXERCISE]...")
@click.option("--seeds", type=click.IntRange(1, 1000), default=SEEDS, show_default=True, help="Seeds to grade under.")
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to work in. By default, one for each core.")
@click.option("--mutate", is_flag=True, help="Also list the small changes to the model that no check catches.")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
def verify(exercises: tuple[str, ...], seeds: int, jobs: int | None, mutate: bool, style: str) -> None:
    """Test exercises against their own solutions.

    EXERCISE is a slug, an exercise's folder or a folder of exercises. With none, all built-in exercises are
    verified. The exit status is 0, or 3 if an exercise has a problem. Advice does not change it.
    """
    folders = exercises_called(exercises) if exercises else catalogue.builtin_folders()
    sandbox.prepare()
    results = []
    with closing(verify_all(folders, seeds=seeds, mutate=mutate, jobs=jobs or os.cpu_count() or 1)) as verified:
        for result, folder in zip(verified, folders, strict=True):
            results.append(result)
            if style == "text":
                nearby = folder.is_relative_to(Path.cwd())
                terminal.show(text.render(result, folder.relative_to(Path.cwd()) if nearby else folder))
            else:
                click.echo(f"{len(results)}/{len(folders)} {result.exercise}", err=True)
    if style == "text":
        terminal.show(text.summary(results))
    else:
        click.echo(json.dumps([result.to_dict() for result in results], indent=2))
    raise SystemExit(0 if all(result.passed for result in results) else 3)
