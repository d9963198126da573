"""Each cell leaves `x` as IPython 9 does."""

import pytest

from grader.execution.source import read_submission
from grader.grading.practice import try_out
from tests.grader.grading.test_real_submissions import RIGHT, notebook
from tests.grader.support import built_in, failure

CELLS = [
    ("%time x = 1", 1),
    ("x = %time 1 + 1", 2),
    ("x, y = %time 1, 2", 1),
    ("%time x = 1 + \\\n  2", 3),
    ("%%time\nx = 1", 1),
    ("\n\n%%time\n%time x = 1", 1),
    ("%%capture out\nx = 1", 1),
    ("%%prun -q\nx = 1", 1),
    ("%prun -q x = 1", 1),
    ("%%timeit -n1 -r1\nx = 1", 0),
    ("%timeit -n1 -r1 x = 1", 0),
    ("%%bash\nx=1", 0),
    ("%%html\n<b>it's</b>", 0),
    ("! echo ready\nx = 1", 1),
    ("!echo it\\'s \\(\nx = 1", 1),
    ("!echo a \\\n  b\nx = 1", 1),
    ("y = !echo a\nx = 1", 1),
    ("!!echo a\nx = 1", 1),
    ("big = 4\nx = (7\n%big)", 3),
    ("big = 4\nx = 7 \\\n%big\n%time y = 1", 3),
    ("x = (1\n!= 2)\n!echo", True),
    ("x = '''\n%time a\n!b'''\n!echo", "\n%time a\n!b"),
    ("for k in range(3):\n    %time x += k\n    !echo\nx += 1", 4),
    ("def g():\n    !echo\n    return 1\nx = g()", 1),
    ("try:\n    y = 1\n    !echo\n    x = 1\nexcept OSError:\n    %pwd", 1),
    ("print(1)\n%pwd\nx = 1", 1),
    ("x = 1\nlen?\n?len\nstr.join??", 1),
    ("x = 1  # why?\n%pwd", 1),
    ("    x = 1\n    x += 1", 2),
    (">>> if True:\n...     x = 1", 1),
    ("In [1]: x = 1", 1),
    ("async def g(): return 1\nx = await g()", 1),
]


@pytest.mark.parametrize(("cell", "x"), CELLS, ids=range(len(CELLS)))
def test_a_cell_does_what_it_does_in_ipython(cell, x):
    report = try_out(built_in("edit-distance"), read_submission(notebook("x = 0", cell, RIGHT)), "x")
    assert report.checks[0].evidence[0].got == repr(x)
    assert all(note.text.startswith("Your file printed") for note in report.notes)


def test_lines_keep_their_numbers_and_their_text():
    source = read_submission(notebook("\n%%time\n!echo \\\n a\ndef edit_distance(u, v):\n    %time 1 / 0"))
    [line] = failure("edit-distance", source).evidence[0].lines
    assert (line.number, line.code) == (7, "%time 1 / 0")
