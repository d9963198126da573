from dataclasses import dataclass
from enum import Enum


class Move(Enum):
    KEEP = 0
    SWAP = 1
    INSERT = 2
    DELETE = 3


@dataclass(frozen=True)
class Cell:
    cost: int
    move: Move


def edit_distance(u, v):
    above = [Cell(j, Move.INSERT) for j in range(len(v) + 1)]
    for i, a in enumerate(u, 1):
        row = [Cell(i, Move.DELETE)]
        for j, b in enumerate(v, 1):
            options = [
                Cell(above[j].cost + 1, Move.DELETE),
                Cell(row[-1].cost + 1, Move.INSERT),
                Cell(above[j - 1].cost + (a != b), Move.KEEP if a == b else Move.SWAP),
            ]
            row.append(min(options, key=lambda cell: cell.cost))
        above = row
    return above[-1].cost
