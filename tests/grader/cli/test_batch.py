import csv
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from grader import grade_file
from grader.cli import main
from grader.spec import catalogue

RIGHT = sorted((catalogue.find("edit-distance") / "solutions" / "right").glob("*.py"))[0].read_text("utf-8")
CELL = {"cell_type": "code", "source": RIGHT, "metadata": {}, "outputs": [], "execution_count": None}
FILES = {
    "right.py": ("passed", RIGHT.encode()),
    "utf16.py": ("passed", RIGHT.replace("\n", "\r\n").encode("utf-16")),
    "ansi.py": ("passed", "# café\n".encode("cp1252") + RIGHT.encode("cp1252", "replace")),
    "book.ipynb": ("passed", json.dumps({"cells": [CELL], "metadata": {}, "nbformat": 4}).encode()),
    "wrong.py": ("failed", b"def edit_distance(a, b):\n    return abs(len(a) - len(b))\n"),
    "endless.py": ("failed", b"def edit_distance(a, b):\n    while True:\n        pass\n"),
    "empty.py": ("unreadable", b""),
    "essay.pdf": ("unreadable", b"%PDF-1.7\n\x00\xff\xfe"),
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, ["batch", "edit-distance", *line.split()], catch_exceptions=False)


def rows(name="grades.csv"):
    with Path(name).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_each_row_of_a_canvas_zip_equals_the_single_grade(run):
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("__MACOSX/._a.py", "")
        for number, (name, (_, content)) in enumerate(FILES.items()):
            archive.writestr(f"student{number}_{number}_900{number}_{name}", content)
            Path(name).write_bytes(content)
    assert run("class.zip --output out/week.csv").exit_code == 0
    seed = int(Path("out/week-seed.txt").read_text())
    assert seed > 10**6
    for row, (name, (status, _)) in zip(rows("out/week.csv"), FILES.items(), strict=True):
        assert (row["status"], float(row["score"])) == (status, grade_file("edit-distance", name, seed=seed).score)
        assert str(seed) not in Path("out/week-reports", row["report"]).read_text("utf-8")


def test_a_second_run_in_the_students_folder_repeats_the_first_and_imports_none_of_their_files(run):
    for name in ("random.py", "signal.py", "pickle.py"):
        Path(name).write_text(f"open('escaped', 'w')\n{RIGHT}", "utf-8")
    assert run(". --workers 1").exit_code == 0
    first = rows(), Path("grades-seed.txt").read_text()
    assert run(". --workers 1").exit_code == 0
    assert (rows(), Path("grades-seed.txt").read_text()) == first
    assert [row["status"] for row in rows()] == ["passed"] * 3
    assert not Path("escaped").exists()


def test_a_file_past_the_time_limit_is_named_and_gets_no_zero(run):
    exercise = shutil.copytree(catalogue.find("edit-distance").parent, "course") + "/edit_distance"
    with Path(exercise, "exercise.py").open("a") as code:
        code.write("\nimport multiprocessing, time\nif multiprocessing.parent_process():\n    time.sleep(60)\n")
    Path("class").mkdir()
    for name in ("a.py", "b.py"):
        Path("class", name).write_text(RIGHT, "utf-8")
    result = CliRunner().invoke(main, ["batch", exercise, "class", "--timeout", "0.2", "--workers", "1"])
    assert result.exit_code == 3
    assert "No score for b.py. Grading was stopped after 0.2 seconds." in result.stdout
    assert [(row["status"], row["score"]) for row in rows()] == [("error", "")] * 2


def test_moodles_worksheet_is_filled_in_a_copy(run):
    Path("class/Student 12_501_assignsubmission_file").mkdir(parents=True)
    Path("class/Student 12_501_assignsubmission_file/sort (1).py").write_text(RIGHT, "utf-8")
    Path("sheet.csv").write_text("Identifier,Full name,Grade,Maximum Grade\nParticipant 501,Student 12,,20.00\n")
    assert run("class --worksheet sheet.csv --output sheet.csv").exit_code == 2
    assert run("class --worksheet sheet.csv").exit_code == 0
    assert (rows("sheet.csv")[0]["Grade"], rows("grades-moodle.csv")[0]["Grade"]) == ("", "20.00")
