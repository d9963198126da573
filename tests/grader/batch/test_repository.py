import pytest

from grader.batch import repository

DEFINES, OTHER = "def my_sort(items): ...\n", "print(1)\n"


@pytest.fixture
def chosen(tmp_path):
    def chosen(files, others=()):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)
        file = repository.solution(tmp_path, "my-sort", ["my_sort"], others)
        return file.problem or file.name.removeprefix(f"{tmp_path.as_posix()}/")

    return chosen


@pytest.mark.parametrize(
    "files",
    [
        {"week1/MySort.PY": OTHER, "draft.py": DEFINES},
        {"sort (1).py": DEFINES, "test_sort.py": OTHER, "notes.md": DEFINES},
        {"random.py": "syntax error", "README.md": ""},
        {"my_sort.py.txt": DEFINES},
        {"my_sort.py": DEFINES, "old/my_sort.py": DEFINES},
        {"src/my_sort.py": DEFINES, "my_sort.py": OTHER},
        {"a.py": DEFINES, "env/pyvenv.cfg": "", "env/my_sort.py": DEFINES, ".old/my_sort.py": DEFINES},
        {"a.py": DEFINES, "e/exercise.py": "", "e/statement.md": "", "e/solutions/my_sort.py": DEFINES},
    ],
)
def test_the_solution_is_found(chosen, files):
    assert chosen(files) == next(iter(files))


def test_it_does_not_guess_between_equals(chosen):
    assert chosen({"a.py": DEFINES, "b.py": DEFINES}).startswith("Several files could be the solution: a.py, b.py")


def test_another_exercises_file_is_not_taken(chosen):
    assert "a file called my_sort.py" in chosen({"other.py": DEFINES, "b.py": OTHER}, others=["other"])
