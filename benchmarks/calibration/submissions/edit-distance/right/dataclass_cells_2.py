from dataclasses import dataclass
from enum import Enum


class Op(Enum):
    INSERT = "ins"
    DELETE = "del"
    REPLACE = "rep"
    KEEP = "keep"


@dataclass
class Cell:
    cost: int
    op: Op


def price(op):
    return 0 if op is Op.KEEP else 1


def edit_distance(u, v):
    above = [Cell(j, Op.INSERT) for j in range(len(v) + 1)]
    for i, a in enumerate(u):
        row = [Cell(i + 1, Op.DELETE)]
        for j, b in enumerate(v):
            diagonal = Op.KEEP if a == b else Op.REPLACE
            options = []
            for before, op in ((above[j], diagonal), (above[j + 1], Op.DELETE), (row[j], Op.INSERT)):
                options.append(Cell(before.cost + price(op), op))
            options.sort(key=lambda cell: cell.cost)
            row.append(options[0])
        above = row
    return above[-1].cost
