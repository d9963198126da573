import json
import os
import re
import shutil
import stat
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from grader import grade_file, sandbox
from grader.cli import main
from grader.sandbox.compiled import cache_folder
from grader.spec import catalogue


@pytest.fixture(scope="module")
def autograder(tmp_path_factory, missing):
    """A bundle laid out and set up as Gradescope does it, and its seed."""
    if not shutil.which("bash"):
        missing("bash is not installed")
    root = tmp_path_factory.mktemp("autograder")
    result = CliRunner().invoke(main, ["bundle", "edit-distance", "quicksort", "--output", f"{root}/a.zip"])
    with zipfile.ZipFile(root / "a.zip") as bundle:
        for entry in bundle.infolist():
            (root / bundle.extract(entry, root / "source")).chmod(stat.S_IMODE(entry.external_attr >> 16))
    shutil.copy(root / "source" / "run_autograder", root)
    sandbox.prepare()
    script(root, "source/setup.sh")
    return root, int(re.search(r"seed is (\d+)", result.stdout)[1])


def script(root, name):
    # The compiled sandbox is shared with the other tests, and uv is given a Python so that it fetches none.
    settings = {"AUTOGRADER_ROOT": str(root), "ALGOMARK_CACHE": str(cache_folder())}
    path = {"PATH": os.pathsep.join([f"{sys.prefix}/bin", os.environ["PATH"]])}
    subprocess.run([root / name], cwd=root, env=os.environ | settings | path, check=True)


def submit(root, files):
    for folder in ("submission", "results"):
        shutil.rmtree(root / folder, ignore_errors=True)
        (root / folder).mkdir()
    for name, content in files.items():
        (root / "submission" / name).write_bytes(content)
    script(root, "run_autograder")
    return json.loads((root / "results" / "results.json").read_text())


def test_its_grades_equal_those_made_here_and_keep_the_seed(autograder):
    root, seed = autograder
    right = sorted((catalogue.find("edit-distance") / "solutions" / "right").glob("*.py"))[0]
    wrong = sorted((catalogue.find("quicksort") / "solutions" / "wrong").glob("*.py"))[0]
    results = submit(root, {"random.py": right.read_bytes(), "quicksort.py": wrong.read_bytes()})
    reports = grade_file("edit-distance", right, seed=seed), grade_file("quicksort", wrong, seed=seed)
    assert [test["score"] for test in results["tests"]] == [c.score for each in reports for c in each.checks]
    assert 0 < results["score"] < sum(test["max_score"] for test in results["tests"])
    assert str(seed) not in json.dumps(results)


def test_it_carries_the_licences_of_the_sandbox(autograder):
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in (autograder[0] / "source/lib/grader/sandbox/LICENSES.txt").read_text(
        "utf-8"
    )


def test_an_empty_submission_is_told_what_to_hand_in(autograder):
    results = submit(autograder[0], {})
    assert results["score"] == 0
    assert "edit_distance.py" in results["tests"][0]["output"]
