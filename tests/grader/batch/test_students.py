from dataclasses import astuple

import pytest

from grader.batch.students import owners

LAYOUTS = {
    "canvas": {
        "student12_4401_90011_sort.py": ("student12", "4401", False),
        "student12_4401_90012_notes_1_2_a.pdf": ("student12", "4401", False),
        "student13_LATE_4402_90013_sort-1.py": ("student13", "4402", True),
        "student14_4403_text.html": ("student14", "4403", False),
        "student15_4404_90014_work.zip/a/sort.py": ("student15", "4404", False),
        "LATE_anon_aB3xZ_90015_sort.py": ("", "anon_aB3xZ", True),
        "anon_12345_90016_sort.py": ("", "anon_12345", False),
    },
    "moodle": {
        "Student 12_501_assignsubmission_file_/sort.py": ("Student 12", "501", False),
        "Student 12_502_assignsubmission_file/a/sort.py": ("Student 12", "502", False),
        "Élève 14_503_assignsubmission_file_sort_1_2_a.py": ("Élève 14", "503", False),
    },
    "one student in moodle": {"hw/Student 12_501_assignsubmission_file/sort.py": ("Student 12", "501", False)},
    "plain, in a wrapping folder": {
        "hw/student.12.py": ("student.12", "", False),
        "hw/student13/src/sort.py": ("student13", "", False),
        "hw/student14.zip/sort.py": ("student14", "", False),
    },
    "plain, but like canvas": {
        "hw_1_2_student12.py": ("hw_1_2_student12", "", False),
        "hw_1_2_student13.py": ("hw_1_2_student13", "", False),
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_file_finds_its_student(layout):
    expected = LAYOUTS[layout]
    assert [astuple(student) for student in owners(list(expected))] == list(expected.values())
