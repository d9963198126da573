"""Shorthand for the grader's tests. Everything here runs in the real sandbox."""

from textwrap import dedent

from grader.grading import grade
from grader.spec.catalogue import find
from grader.spec.loading import load, load_snapshot
from grader.spec.snapshot import Snapshot


def built_in(slug):
    return load(find(slug))


def solution(slug, name):
    [path] = find(slug).glob(f"solutions/*/{name}.py")
    return path.read_text("utf-8")


def graded(exercise, source, **options):
    report = grade(built_in(exercise) if isinstance(exercise, str) else exercise, dedent(source), **options)
    assert not report.faulty, [
        piece.text for check in report.checks if check.status == "error" for piece in check.evidence
    ]
    return report


def failure(exercise, source, **options):
    check = graded(exercise, source, **options).first_to_fix
    assert check, "it passed"
    return check


def written(code, **files):
    """An exercise made of this code, with the whole authoring API imported."""
    files = {
        "exercise.py": "from grader.authoring import *\n" + dedent(code),
        "statement.md": "# T",
        "starter.py": "",
    } | files
    return load_snapshot(Snapshot("trial", {f"trial/{name}": dedent(text).encode() for name, text in files.items()}))
