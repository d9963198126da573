import pytest

from grader.spec.snapshot import Snapshot
from grader.verification import rendering

TABLE = "| a | b |\n|---|---|\n"


def examine(statement):
    return rendering.examine(Snapshot("x", {"x/statement.md": statement.encode(), "x/graph.png": b"picture"}))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (TABLE + "| 1 | 2 |\n| $|S|$ | size |", 6, "the rest is lost"),
        ("| $|S|$ | b |\n|---|---|\n| 1 | 2 |", 3, "not shown as a table"),
        ("One line,\nand $a \\foo b$.", 4, 'Unknown command "\\foo"'),
        ("$$\n\\frac{1}{\n$$", 4, "cannot be typeset"),
        (TABLE + "| $\\foo$ | 2 |", 5, "cannot be typeset"),
        ("![A cut](cut.png)", 3, "cut.png would be missing"),
    ],
)
def test_what_a_page_would_lose_is_a_problem(text, line, words):
    [finding] = examine(f"# Title\n\n{text}\n")
    assert (finding.level, finding.line) == ("problem", line)
    assert words in finding.text


def test_a_statement_without_a_title():
    [finding] = examine("Write `f`.\n")
    assert "`# Title`" in finding.text


def test_a_sound_statement_has_no_finding():
    rows = "| $\\lvert S \\rvert$ | `a \\| b` |\n| short |\n"
    rest = "$|S|$ costs \\$5, not `$\\foo$`. ![A dot](data:image/png;base64,AAAA)\n\n```\n| a |\n|-|-|\n$\\foo$\n```\n"
    assert list(examine(f"# Title\n\n{TABLE}{rows}\n{rest}\n![A graph](graph.png)")) == []
