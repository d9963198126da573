import re

import pytest

from grader.cli import scaffold
from grader.errors import UsageError
from grader.spec import catalogue
from grader.spec.loading import load
from grader.verification import verify

BUILT_IN = catalogue.builtin_folders()


@pytest.mark.parametrize("original", BUILT_IN, ids=catalogue.slug_of)
def test_a_copy_stands_alone_and_has_the_same_model_and_checks(original, tmp_path):
    scaffold.create(tmp_path / "copy", original)
    copy, exercise = load(tmp_path / "copy"), load(original)
    assert copy.model == exercise.model
    assert copy.describe()["checks"] == exercise.describe()["checks"]
    for path in (tmp_path / "copy").glob("*.py"):
        assert not re.search(r"^\s*(from|import) (reference|exercises|\.\.)", path.read_text("utf-8"), re.MULTILINE)


def test_a_copy_with_a_helper_verifies_and_follows_its_own_model(tmp_path):
    scaffold.create(tmp_path / "copy", catalogue.find("freivalds"))
    assert verify(load(tmp_path / "copy"), seeds=1).passed
    model = tmp_path / "copy" / "model.py"
    model.write_text(model.read_text("utf-8").replace("randrange(2)", "randrange(7)"), "utf-8")
    assert "randrange(7)" in load(tmp_path / "copy").model


@pytest.mark.parametrize("existing", ["mine", "mine/notes.txt", "mine/exercise.py"])
def test_nothing_is_overwritten(tmp_path, existing):
    (tmp_path / existing).parent.mkdir(exist_ok=True)
    (tmp_path / existing).write_text("kept")
    with pytest.raises(UsageError, match="already exists"):
        scaffold.create(tmp_path / "mine")
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["kept"]


def test_a_fresh_repository_counts_as_empty(tmp_path):
    (tmp_path / "mine" / ".git").mkdir(parents=True)
    assert "exercise.py" in scaffold.create(tmp_path / "mine")


def test_a_name_that_cannot_be_a_slug(tmp_path):
    with pytest.raises(UsageError, match="name"):
        scaffold.create(tmp_path / "week 3?")
