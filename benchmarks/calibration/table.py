"""What the benchmark prints."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import click

T = TypeVar("T")


@dataclass(frozen=True)
class Table:
    figures: Mapping[str, str]
    targets: Mapping[str, bool]  # whether each is met
    remarks: Sequence[str]

    def show(self, title: str) -> None:
        rows = {**self.figures, **{f"target: {name}": "met" if met else "MISSED" for name, met in self.targets.items()}}
        width = max(map(len, rows))
        lines = [f"{name:{width}}  {value}" for name, value in rows.items()]
        click.echo("\n  ".join([title, *lines, *self.remarks]) + "\n")


def share(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({count / total:.1%})" if total else "none to judge"


def progress(items: Sequence[T], label: str) -> Iterator[T]:
    with click.progressbar(items, label=label, file=sys.stderr) as bar:
        yield from bar
