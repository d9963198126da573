from benchmarks.calibration.corpus import PARTS, solutions
from grader.spec.catalogue import builtin_folders, slug_of


def test_each_part_has_valid_labels_and_both_kinds_of_solution_for_every_exercise():
    found = {(solution.part, solution.exercise.slug, solution.right) for solution in solutions()}
    slugs = list(map(slug_of, builtin_folders()))
    assert found == {(part, slug, right) for part in PARTS for slug in slugs for right in (True, False)}
