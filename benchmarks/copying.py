"""How well the copying page ranks: `python -m benchmarks copying [CLASSES]`.

First, generated classes of 500 with planted copies. Then the solutions in this repository, which were written one
by one: each in turn is copied into the class of its exercise's other solutions.
"""

import random
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import click

from benchmarks.cohort.disguises import disguised
from benchmarks.cohort.writers import solution
from grader.spec.catalogue import builtin_roots, exercise_folders, find, slug_of
from webapp.copying.similarity import Comparison, phrases
from webapp.copying.tokens import functions

CALIBRATION = Path(__file__).with_name("calibration")
STUDENTS, COPIES = 500, 20
EDITS = (0, 2, 5)
FIRST_SEED = 100  # the ranking's constants were chosen with lower seeds


@dataclass(frozen=True)
class Outcome:
    ranks: list[int | None]  # of each planted pair, from 1; None if it is not listed
    seconds: float  # of CPU

    @property
    def intruders(self) -> int:
        """The independent pairs that rank above the lowest planted one that is listed."""
        listed = [rank for rank in self.ranks if rank]
        return max(listed, default=0) - len(listed)


def generated(seed: int, edits: int = 0) -> tuple[list[str], list[tuple[int, int]]]:
    """A class's files, and the planted pairs."""
    rng = random.Random(seed)
    files = [solution(rng) for _ in range(STUDENTS - COPIES)]
    originals = rng.sample(range(len(files)), COPIES)
    planted = [(original, len(files) + number) for number, original in enumerate(originals)]
    return files + [disguised(files[original], rng, edits=edits) for original in originals], planted


def ranked(files: list[str], planted: list[tuple[int, int]], starter: str) -> Outcome:
    started = time.process_time()
    pairs = [(pair.left, pair.right) for pair in Comparison(files, given=[starter]).ranking()]
    seconds = time.process_time() - started
    return Outcome([pairs.index(pair) + 1 if pair in pairs else None for pair in planted], seconds)


def generated_classes(classes: int) -> None:
    starter = (find("miller-rabin") / "starter.py").read_text(encoding="utf-8")
    files = generated(FIRST_SEED)[0][:-COPIES]
    shapes, lines = (
        {frozenset(phrases(functions(file))) for file in files},
        median(len(file.splitlines()) for file in files),
    )
    print(
        f"The first class: {len(shapes)} shapes among {len(files)} independent files, of {lines:g} lines at the median"
    )
    for edits in EDITS:
        outcomes = [ranked(*generated(seed, edits), starter) for seed in range(FIRST_SEED, FIRST_SEED + classes)]
        ranks = [rank for each in outcomes for rank in each.ranks]
        print(
            f"{edits} edits: of {len(ranks)} copies, {sum(rank <= COPIES for rank in ranks if rank)} in the top "
            f"{COPIES} and {sum(map(bool, ranks))} listed; independent pairs among them, by class: "
            f"{[each.intruders for each in outcomes]}; at most {max(each.seconds for each in outcomes):.2f} s"
        )


def written_solutions() -> None:
    """Right solutions only: most wrong ones are a right one with a bug put in, and so are copies already."""
    classes: dict[Path, list[str]] = defaultdict(list)
    for folder in (folder for root in builtin_roots() for folder in exercise_folders(root)):
        paths = [*folder.glob("solutions/right/*.py"), *CALIBRATION.rglob(f"{slug_of(folder)}/right/*.py")]
        classes[folder] = [path.read_text(encoding="utf-8") for path in sorted(paths)]
    for label, sizes in (("8 or more solutions", range(8, 1000)), ("2 to 7 solutions", range(2, 8))):
        chosen = {folder: files for folder, files in classes.items() if len(files) in sizes}
        starters = {folder: (folder / "starter.py").read_text(encoding="utf-8") for folder in chosen}
        alike = [pair for each in chosen for pair in Comparison(chosen[each], given=[starters[each]]).ranking()]
        pairs = sum(len(files) * (len(files) - 1) // 2 for files in chosen.values())
        print(f"{len(chosen)} exercises with {label}: {len(alike)} of {pairs} independent pairs are listed")
        for edits in EDITS:
            rng = random.Random(edits)
            ranks = [
                ranked([*files, disguised(file, rng, edits=edits)], [(index, len(files))], starters[folder]).ranks[0]
                for folder, files in chosen.items()
                for index, file in enumerate(files)
            ]
            print(f"  {edits} edits: of {len(ranks)} copies, {ranks.count(1)} first and {ranks.count(None)} not listed")


@click.command()
@click.argument("classes", default=10, type=click.IntRange(1))
def main(classes: int) -> None:
    """Rank planted copies. They are in CLASSES generated classes (10 by default), then among written solutions."""
    generated_classes(classes)
    written_solutions()
