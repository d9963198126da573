import io
import zipfile

import pytest

from grader.batch import archive
from grader.errors import UsageError
from grader.execution.source import MAX_BYTES


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as bundle:
        for name, content in files.items():
            bundle.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "class.zip").write_bytes(data)
        return {file.name: file.problem or file.data for file in archive.read(tmp_path / "class.zip")}

    return read


def test_clutter_is_ignored(read):
    clutter = ["__MACOSX/._a.py", ".DS_Store", "b/Thumbs.db", "b/__pycache__/c.pyc", "b/.git/HEAD", "empty/"]
    assert read(zipped(dict.fromkeys(["a.py", "b\\c.py", *clutter], b"1"))) == {"a.py": b"1", "b/c.py": b"1"}


def test_no_name_in_a_zip_is_written_to(read, tmp_path):
    assert list(read(zipped({"../up.py": "", "/root.py": ""}))) == ["root.py", "up.py"]
    assert [path.name for path in tmp_path.iterdir()] == ["class.zip"]
    assert not (tmp_path.parent / "up.py").exists()


def test_a_huge_file_is_read_only_far_enough_to_refuse_it(read):
    assert len(read(zipped({"a.py": b" " * (3 * MAX_BYTES)}))["a.py"]) == MAX_BYTES + 1


def test_a_students_own_zip_is_opened_and_a_bad_one_costs_only_its_row(read):
    inner = {
        "a.zip": zipped({"work/sort.py": "1"}),
        "b.zip": b"not a zip",
        "c.zip": zipped({f"{n}.py": "" for n in range(archive.STUDENT.files + 1)}),
        "d.zip": zipped({}),
        "e.zip": zipped({"sort.py": "1"}, zipfile.ZIP_BZIP2),
        "f.zip": zipped({"sort.py": "right"}, zipfile.ZIP_STORED).replace(b"right", b"wrong"),
    }
    assert read(zipped(inner)) == {
        "a.zip/work/sort.py": b"1",
        "b.zip": "The zip is damaged.",
        "c.zip": "The zip holds more than 50 files or 20 MB.",
        "d.zip": "The zip is empty.",
        "e.zip/sort.py": "The file is compressed by an unusual method. Use an ordinary zip.",
        "f.zip/sort.py": "The file is damaged in its zip.",
    }


@pytest.mark.parametrize("limits", [archive.Limits(files=2, size=99), archive.Limits(files=99, size=5)])
def test_a_class_past_a_limit_is_refused(read, monkeypatch, limits):
    monkeypatch.setattr(archive, "CLASS", limits)
    with pytest.raises(UsageError, match="Grade it in parts"):
        read(zipped(dict.fromkeys(["a.py", "b.py", "c.py"], "12")))


@pytest.mark.parametrize(("data", "cause"), [(b"a,b", "neither a folder nor a zip"), (zipped({}), "no files")])
def test_what_holds_no_class_is_refused(read, data, cause):
    with pytest.raises(UsageError, match=cause):
        read(data)


def test_a_link_in_a_folder_is_not_followed(tmp_path):
    (tmp_path / "a.py").write_text("1")
    (tmp_path / "b.py").symlink_to(tmp_path / "a.py")
    (tmp_path / "c").symlink_to(tmp_path)
    assert [(file.name, "link" in file.problem) for file in archive.read(tmp_path)] == [
        ("a.py", False),
        ("b.py", True),
        ("c", True),
    ]
