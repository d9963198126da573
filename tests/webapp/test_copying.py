import random
import re
from html import unescape
from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.cohort.disguises import disguised
from benchmarks.cohort.writers import solution
from benchmarks.copying import generated, ranked
from tests.webapp.support import BROKEN, PARTLY, RIGHT, WRONG
from webapp.copying.similarity import Comparison, phrases
from webapp.copying.tokens import MAX_TOKENS, functions

ODD = """def total(numbers):
    stack = list(numbers)
    while len(stack) > 1:
        stack.append(stack.pop() + stack.pop(0))
    for attempt in range(3, 17, 2):
        stack = [each * attempt // attempt for each in stack]
    return stack[0] if stack else 0
"""


def shape(source):
    return set(phrases(functions(source)))


def cohort(size):
    rng = random.Random(size)
    return [solution(rng) for _ in range(size)]


def test_in_a_class_of_500_the_copies_head_the_list():
    outcome = ranked(*generated(seed=7), starter="")
    assert sorted(outcome.ranks) == list(range(1, 21))


def test_the_generated_solutions_are_right_and_all_differ():
    files = cohort(60)
    assert len({frozenset(shape(file)) for file in files}) == 60
    for file in files:
        names = {"__name__": "solution"}
        exec(file, names)
        assert [n for n in (*range(1, 20), 561, 1891, 7919) if names["miller_rabin"](n, 25)] == [
            2,
            3,
            5,
            7,
            11,
            13,
            17,
            19,
            7919,
        ]


@given(st.randoms(use_true_random=True))
def test_names_comments_hints_layout_and_order_change_no_phrase(rng):
    source = solution(rng)
    assert shape(disguised(source, rng)) == shape(source)


@pytest.mark.parametrize(
    ("plain", "dressed"),
    [
        ("x = x + f(a, b)", "x += (f(\n  a,\n  b,\n))  # note"),
        ("max = a; b = max", "top: dict[int, str] = a\nprint('debug', top)\nspare = 3\nb = \\\n top"),
        ("y = 'a # b'", 'y = rf"""it\'s\n\\""" here"""'),
    ],
)
def test_other_spellings_read_the_same(plain, dressed):
    one, other = (f"def g(a, b, x, y):\n{each}\nreturn [a, b, x, y, a, b]" for each in (plain, dressed))
    assert shape(one) == shape(other) != set()


def test_the_starter_and_what_most_share_count_for_nothing():
    files = cohort(30)
    assert Comparison([ODD, ODD]).ranking()[0].score > 0.8
    assert Comparison([ODD, ODD], given=[ODD]).ranking() == []
    assert Comparison([*[ODD] * 31, *files]).score(0, 1) == 0
    ring = Comparison([*[ODD] * 5, *files]).ranking()
    assert sum(pair.right < 5 for pair in ring[:12]) == 10


def test_a_public_solution_is_named_even_if_the_whole_class_took_it():
    copies = [disguised(ODD, random.Random(seed)) for seed in range(8)]
    comparison = Comparison([*copies, *cohort(2)], public=[RIGHT, ODD, ODD])
    assert comparison.same_as_public().keys() == set(range(8))
    assert all(pair.left < 10 for pair in comparison.ranking())


def test_a_copy_is_found_in_a_file_that_is_padded_or_does_not_parse():
    files = cohort(40)
    suspects = [f"def broken(:\n  x = [1, 'open\n{ODD}", f"{files[0]}\n{ODD}"]
    for suspect in suspects:
        best = Comparison([ODD, suspect, *files[1:]]).ranking()[:3]
        assert (0, 1) in [(pair.left, pair.right) for pair in best]


def test_hostile_files_are_only_text(tmp_path):
    mark = tmp_path / "ran"
    files = ["(" * 100_000, "[" * 50_000 + "]" * 50_000, '"""' + "\\" * 99_999, "'\\" * 50_000, "\0\ud800 def", ""]
    files += ["".join(" " * depth + "if x:\n" for depth in range(400)), f"open({str(mark)!r}, 'w')"]
    comparison = Comparison([*files, ODD, ODD])
    assert (comparison.ranking()[0].left, comparison.cut_short, mark.exists()) == (len(files), [1], False)
    assert sum(map(len, functions(files[1]))) == MAX_TOKENS


@given(st.lists(st.sampled_from([*"()[]{}'\"\\#\n:;,.= \tx1", "def ", "->", "+=", '"""', "class "])).map("".join))
def test_any_text_has_tokens_on_its_own_lines(text):
    assert all(1 <= token.line <= text.count("\n") + 1 for tokens in functions(text) for token in tokens)


def test_the_pages_rank_and_mark_and_move_no_score(site):
    task, students = site.assign(), [site.enrol(f"Student {n}") for n in range(1, 5)]
    public = task.version.solutions("right")["backwards"]
    builtin = site.assign("edit-distance").version.manifest["model"]
    copy = "# <script>\n" + ODD.replace("stack", "pile")
    for student, source in zip(students, [ODD, copy, public, builtin], strict=True):
        site.submit(student, task, source)
    site.submit(site.instructor, task, ODD)
    staff = site.client(site.instructor)
    page = staff.get(f"/tasks/{task.id}/copying").text
    pairs = dict(re.findall(r'<a href="(.*?)">(.*? <span class="muted">and.*?)</a>', page))
    names = {re.sub("<.*?>", "", each): unescape(url) for url, each in pairs.items()}
    assert names.keys() == {"Student 1 and Student 2", "Student 4 and Public: edit-distance/model"}
    pair = staff.get(names["Student 1 and Student 2"]).text
    assert re.findall(r'line match" id="left-(\d)".*?href="#right-(\d)"', pair) == [*pairwise("12345678")]
    assert "# <script>" not in pair
    assert staff.get(names["Student 4 and Public: edit-distance/model"]).status_code == 200
    assert [site.points(each, task) for each in students] == [100, 100, 100, None]


def test_the_zip_has_a_folder_a_student_and_every_attempt(site):
    task, first, second = site.assign(), site.enrol(), site.enrol("Student 2", status="dropped")
    first.name, second.name, second.status = "../Zoë; rm *", "学生", "active"
    for student, source in [(first, RIGHT), (first, PARTLY), (second, BROKEN)]:
        site.submit(student, task, source)
    site.submit(site.instructor, task, WRONG)
    with ZipFile(BytesIO(site.client(site.instructor).get(f"/tasks/{task.id}/submissions.zip").data)) as archive:
        content = {name: archive.read(name).decode() for name in archive.namelist()}
    assert {name: source for name, source in content.items() if not name.startswith("known/")} == {
        "base/total.py": task.version.manifest["starter"],
        f"submissions/Zoe-rm-{first.id}/total.py": RIGHT,
        f"other-attempts/Zoe-rm-{first.id}-attempt-2/total.py": PARTLY,
        f"submissions/student-{second.id}/total.py": BROKEN,
    }
    assert "known/right-backwards/total.py" in content
