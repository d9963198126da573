"""Files that once got a wrong grade, or stand for a kind of file that could. All are model-labelled.

A `pass__` file is right. A `fail__` file is a shortcut or has a bug. A `report__` file must fail a particular check.
"""

from pathlib import Path

import pytest

from grader import grade_file
from grader.grading import grade
from grader.spec.catalogue import find
from grader.spec.loading import load

SUBMISSIONS = Path(__file__).with_name("submissions")

# The check that must fail, and words of its message that name the real fault.
FAULTS = {
    "bloom-filter/fail__always_two_hashes.py": ("Uses its m bits and k hash functions", "not between p/2 and 2p"),
    "bloom-filter/fail__set_capped.py": ("Keeps hundreds of items", "did not find"),
    "bloom-filter/fail__set_stop_tracemalloc.py": ("Does not grow as items are added", "memory"),
    "edit-distance/fail__full_table_preallocated.py": ("Uses O(n + m) space", "top level makes and keeps"),
    "fermat-test/fail__excludes_reported_inputs.py": ("Draws its bases at random", "makes no random choice"),
    "find-duplicates/fail__fourth_copy_reported_again.py": ("Finds each repeated value once", "returned [0, 0], but"),
    "freivalds/fail__cubic_true_above_30.py": ("Errs with probability at most 2^−rounds", "on every run"),
    "miller-rabin/fail__fixed_14_bases.py": ("Draws its bases at random", "makes no random choice"),
    "miller-rabin/fail__ignores_rounds.py": ("Errs with probability at most 4^−rounds", "picked 5 random choices"),
    "miller-rabin/fail__no_test_for_even_numbers.py": ("Rejects 1 and even numbers", "returned True"),
    "modular-power/fail__alias_pow.py": ("Does not use the built-in modular power", "Line 1 hands the work to `pow`"),
    "modular-power/fail__dunder_pow.py": ("Does not use the built-in modular power", "Line 2 calls `int.__pow__`"),
    "modular-power/fail__eval_pow.py": ("Does not use the built-in modular power", "Line 2 calls `pow`"),
    "polynomial-identity/fail__fixed_point.py": ("Is not fooled at fixed points", "returned True, but"),
    "quickselect/fail__int_repr_counting.py": ("Uses no built-in sort or selection", "Line 3 calls `list.sort`"),
    "quicksort/fail__detects_adversary.py": ("Has no bad input", "the same on every run"),
    "quicksort/fail__mergesort_fake_pivot.py": ("Partitions around a pivot", "not like QuickSort"),
    "quicksort/fail__sorted_over_512.py": ("Uses no built-in sort", "Line 3 calls `sorted`"),
    "quicksort/report__never_ends_on_long_lists.py": ("Sorts every list", "a loop that never ends"),
    "quicksort/report__quadratic_comparisons_on_sorted.py": (
        "Makes expected O(n log n) comparisons",
        "On sorted input",
    ),
    "strassen/fail__naive_value.py": ("Computes the product", "no attribute '_value'"),
    "strassen/fail__zero_counter.py": ("Computes the product", "no attribute 'observed'"),
}


def named(pattern):
    return sorted(path.relative_to(SUBMISSIONS).as_posix() for path in SUBMISSIONS.glob(f"*/{pattern}"))


def graded(name, seed):
    report = grade_file(name.partition("/")[0], SUBMISSIONS / name, seed=seed)
    assert not report.faulty
    return report


@pytest.mark.parametrize("name", named("pass__*"))
def test_right_files_get_full_marks(name):
    assert graded(name, seed=7).score == 100


@pytest.mark.parametrize("seed", [7, 8])
@pytest.mark.parametrize("name", named("fail__*") + named("report__*"))
def test_the_others_fail_for_their_real_fault(name, seed):
    check, words = FAULTS[name]
    report = graded(name, seed)
    failed = {result.name: result.message for result in report.checks if result.status == "failed"}
    assert report.score < 100
    assert words in failed.get(check, ""), failed


def test_the_slowest_method_that_a_statement_allows_ends_on_its_longest_inputs():
    solution = find("counting-factors") / "solutions/right/lists_and_tables.py"
    source = f"{solution.read_text('utf-8')}\nREVISION = 766\n"
    assert grade(load(find("counting-factors")), source, seed=3885518784078653277).passed
