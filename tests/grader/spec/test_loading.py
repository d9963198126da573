import json
import sys

import pytest
from click.testing import CliRunner

from grader.cli import main
from grader.errors import ExerciseError, UsageError
from grader.inputs.excerpt import guest_source
from grader.spec.catalogue import find
from grader.spec.loading import load
from grader.spec.snapshot import Snapshot
from tests.grader.support import built_in, graded, written

ONE = "def one(): return 1\n"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def broken(:", r"trial/exercise.py, line 2: SyntaxError"),
        (ONE + "Function(one, Correct('X', -1, examples=[()]))", r"line 3: The points of 'X'"),
        (ONE + "Function(one, Correct('X', 1, examples=[[1]]))", r"line 3: Each example is a tuple"),
        (ONE + "Forbid('X', calls='sorted')", r"line 3: 's' is no built-in"),
        (ONE + "Growth('X', 1, bound=linear(), families={'a': one}, sizes=(8, 4))", r"line 3: `sizes`"),
        ("import helper", r"line 2: .*write `from .helper import"),
        (ONE, r"must end with `exercise = "),
    ],
)
def test_an_authors_mistake_gets_file_line_and_cause(code, cause):
    with pytest.raises(ExerciseError, match=cause):
        written(code, **{"helper.py": ""})


def test_an_exercises_helpers_shadow_nothing_and_go_into_its_model():
    helper = "from math import gcd, tau\nUNUSED = 1\nSIX = 6\ndef common(n):\n    return gcd(n, SIX)\n"
    model = "from .random import common\ndef shared(n: int) -> int:\n    return common(n)\n"
    code = "from .reference import shared\nexercise = Exercise(Function(shared, Correct('X', 1, examples=[(4,)])))"
    exercise = written(code, **{"random.py": helper, "reference.py": model})
    assert hasattr(sys.modules["random"], "randrange")
    assert exercise.model.startswith("from math import gcd\n\n\nSIX = 6\n\n\ndef common(n):")
    assert graded(exercise, exercise.model).passed


def test_guest_code_does_not_carry_the_model_along():
    exercise = written("""
    from reference.hashing import BloomFilter
    def make(cls: type[BloomFilter]) -> bool:
        return "a" in cls(8, 1)
    exercise = Exercise(Function(BloomFilter, Correct("X", 1, examples=[()]), driver=make))
    """)
    assert "BloomFilter" not in guest_source(exercise.functions[0].driver)


def test_a_snapshot_has_its_helpers_and_any_change_is_a_new_version(tmp_path):
    snapshot = Snapshot.of(find("quicksort"))
    assert "orders.py" in snapshot.files
    folder = snapshot.unpack(tmp_path)
    (tmp_path / "unrelated.py").write_text("")
    (folder / "starter.py").write_bytes((folder / "starter.py").read_bytes().replace(b"\n", b"\r\n"))
    assert load(folder) is built_in("quicksort")
    (tmp_path / "orders.py").write_bytes(snapshot.files["orders.py"] + b"# changed\n")
    assert load(folder).snapshot.digest != snapshot.digest


def test_list_start_and_doctor(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = CliRunner().invoke
    assert {"quicksort", "kmp"} <= {row["slug"] for row in json.loads(run(main, ["list", "--format=json"]).stdout)}
    assert run(main, ["start", "kmp"]).exit_code == 0
    assert (tmp_path / "kmp.py").read_text() == built_in("kmp").starter
    (tmp_path / "kmp.py").write_text("mine")
    assert run(main, ["start", "kmp"]).exit_code == 2
    assert (tmp_path / "kmp.py").read_text() == "mine"
    assert "Did you mean quicksort?" in run(main, ["start", "quiksort"]).stderr
    doctor = run(main, ["doctor"])
    assert (doctor.exit_code, "full marks" in doctor.stdout) == (0, True)


def test_a_folder_named_like_a_built_in_is_never_run_by_accident(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Snapshot.of(find("kmp")).unpack(tmp_path)
    with pytest.raises(UsageError, match=r"write \./kmp"):
        find("kmp")
    assert find("./kmp").resolve() == tmp_path / "kmp"
