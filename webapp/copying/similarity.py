"""Ranking pairs of files by the rare phrases that they share.

A phrase is a run of tokens inside one function, with each name replaced by the distance back to its last use in
the run (Baker's parameterized matching), so renaming and reordering change none. A phrase weighs more the fewer
students wrote it, and nothing if it is in the starter or most of the class has it.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log

from webapp.copying.tokens import MAX_TOKENS, Token, functions

LENGTH = 10  # tokens in a phrase: one or two statements
PADDING = 10  # added to the size of every pair, in rare phrases, so that tiny files rank low
FEW = 4  # what no more than this many students share is never "most of the class"
FLOOR = 0.25  # pairs that score less are not listed
SAME = 0.9  # the share of phrases in common, however usual, at which two files count as the same

Phrases = dict[int, list[list[int]]]  # by hash: each occurrence, as the lines of its tokens


@dataclass(frozen=True)
class Pair:
    """Two files by position. The public ones follow the students'."""

    score: float  # from 0 to 1
    left: int
    right: int


@dataclass(frozen=True)
class Match:
    line: int  # in the other file
    counts: bool  # not if most of the class has it


def phrases(pieces: list[list[Token]]) -> Phrases:
    found: Phrases = defaultdict(list)
    for tokens in pieces:
        last_use: dict[str, int] = {}
        marks: list[str | int] = []
        lines = [token.line for token in tokens]
        for position, token in enumerate(tokens):
            marks.append(position - last_use.get(token.text, -LENGTH) if token.is_name else token.text)
            last_use[token.text] = position
        for start in range(len(tokens) - LENGTH + 1):
            window = enumerate(marks[start : start + LENGTH])
            phrase = tuple([0 if type(mark) is int and mark > reach else mark for reach, mark in window])
            found[hash(phrase)].append(lines[start : start + LENGTH])
    return found


class Comparison:
    def __init__(self, students: Sequence[str], public: Sequence[str] = (), given: Sequence[str] = ()) -> None:
        """`given` is what the students were handed. Two `public` files are never paired."""
        self._size = len(students)
        self._files: list[Phrases] = []
        self.cut_short: list[int] = []  # the students whose files are too long to compare whole
        for index, pieces in enumerate(map(functions, (*students, *public))):
            self._files.append(phrases(pieces))
            if index < self._size and sum(map(len, pieces)) >= MAX_TOKENS:
                self.cut_short.append(index)
        for phrase in {phrase for source in given for phrase in phrases(functions(source))}:
            for file in self._files:
                file.pop(phrase, None)
        writers = Counter(phrase for file in self._files[: self._size] for phrase in file)
        most, scale = max(FEW, self._size / 2), max(self._size, 4 * FEW)
        self._weights = {
            phrase: min(1, log(scale / count) / log(scale / 2)) if count <= most else 0
            for phrase, count in writers.items()
        }

    def ranking(self, limit: int = 100) -> list[Pair]:
        """The most alike first. A student is paired with their closest public file alone."""
        return heapq.nlargest(limit, self._pairs(limit), key=lambda pair: pair.score)

    def score(self, left: int, right: int) -> float:
        one, other = self._files[left].keys(), self._files[right].keys()
        shared, first, second = (sum(map(self._weight, each)) for each in (one & other, one, other))
        return shared / _whole(first, second)

    def same_as_public(self) -> dict[int, int]:
        """The students whose file is a public one. The ranking would miss them where most of the class did that."""
        public = [(index, set(file)) for index, file in enumerate(self._files) if index >= self._size and file]
        found = {}
        for student, file in enumerate(self._files[: self._size]):
            own = set(file)
            near = ((index, other) for index, other in public if SAME * len(own) <= len(other) <= len(own) / SAME)
            shares = [(len(own & other) / max(len(own), len(other)), index) for index, other in near]
            if shares and max(shares)[0] >= SAME:
                found[student] = max(shares)[1]
        return found

    def matches(self, own: int, other: int) -> dict[int, Match]:
        """The lines of one file that are in a phrase of the other's too. The rarest phrase says where."""
        lines: dict[int, Match] = {}
        for phrase in sorted(filter(self._files[other].__contains__, self._files[own]), key=self._weight):
            for here in self._files[own][phrase]:
                for line, there in zip(here, self._files[other][phrase][0], strict=True):
                    lines[line] = Match(there, counts=self._weight(phrase) > 0)
        return lines

    def _weight(self, phrase: int) -> float:
        return self._weights.get(phrase, 1)

    def _pairs(self, limit: int) -> Iterator[Pair]:
        import numpy as np  # here, so that other pages and the workers need not load it

        holders = defaultdict(list)
        for index, file in enumerate(self._files):
            for phrase in filter(self._weight, file):
                holders[phrase].append(index)
        postings = {phrase: np.array(indices) for phrase, indices in holders.items() if len(indices) > 1}
        totals = [sum(map(self._weight, file)) for file in self._files]
        for left in range(self._size):
            shared = np.zeros(len(self._files))
            for phrase in self._files[left].keys() & postings.keys():
                shared[postings[phrase]] += self._weight(phrase)
            shared[: left + 1] = 0
            enough = np.flatnonzero(shared >= FLOOR * PADDING).tolist()
            pairs = [Pair(float(shared[right]) / _whole(totals[left], totals[right]), left, right) for right in enough]
            for group, room in ((False, limit), (True, 1)):
                listed = (pair for pair in pairs if pair.score >= FLOOR and (pair.right >= self._size) == group)
                yield from heapq.nlargest(room, listed, key=lambda pair: pair.score)


def _whole(first: float, second: float) -> float:
    """What two files could share. The smaller counts for more, so that padding a copy hides little."""
    return float(min(first, second) ** 0.75 * max(first, second) ** 0.25) + PADDING
