"""`python -m benchmarks`. Each benchmark is imported only when it is asked for."""

import subprocess
import sys
from importlib import import_module

import click

# Within this package. Each has a click command named `main`.
MODULES = {
    "grading": "grading",
    "calibration": "calibration.__main__",
    "expected-cost": "expected_cost",
    "clock": "clock",
    "long-run": "long_run",
    "site": "site",
    "load": "load",
    "cluster": "load_cluster",
    "copying": "copying",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*MODULES, *super().list_commands(ctx)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            return super().get_command(ctx, cmd_name)
        command: click.Command = import_module(f"benchmarks.{MODULES[cmd_name]}").main
        return command


@click.group(cls=_LazyGroup)
def main() -> None:
    """Measure Algomark. Run this from the root of the repository, on an idle machine."""


@main.command("all")
def run_all() -> None:
    """Run each benchmark in turn, with its defaults. Exits with 1 if any failed.

    Each has a process of its own, so that its memory and settings do not reach the next one's figures.
    """
    failed = []
    for name in MODULES:
        click.secho(f"\n{name}", bold=True)
        if subprocess.call([sys.executable, "-m", "benchmarks", name]):
            failed.append(name)
    if failed:
        raise click.ClickException(f"These failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
