"""Finds the small changes to the model that no check catches."""

import ast
import re
from dataclasses import replace

from grader.grading import grade_some
from grader.grading.running import Checks
from grader.inputs.excerpt import cut, origin
from grader.report import KINDS, Report
from grader.spec.exercise import Exercise
from grader.statistics.seeds import DEFAULT_SEED
from grader.verification.mutants import mutants
from grader.verification.result import Finding, Mutant, Mutation
from grader.verification.solutions import breakdowns


def examine(exercise: Exercise, model: Report) -> tuple[Mutation, list[Finding]]:
    """The survivors, and a problem for each place where a mutant's answers broke a check."""
    sources = {function: cut([function.model]) for function in exercise.functions}
    changes = list(mutants(exercise.model))
    survivors, faults = [], {}
    for mutant, source in changes:
        defined = re.compile(rf"^(def|class) {mutant.function}\b", re.MULTILINE)
        affected = [(function, check) for function, check in exercise.checks if defined.search(sources[function])]
        for checks in _stages(affected, model):
            report = grade_some(exercise, source, checks, DEFAULT_SEED)
            for fault in breakdowns(exercise, report, f"the model changed to `{mutant.after}`"):
                faults[fault.file, fault.line] = fault
            if not report.passed:
                break
        else:
            survivors.append(_placed(exercise, mutant))
    return Mutation(len(changes), survivors), list(faults.values())


def _placed(exercise: Exercise, mutant: Mutant) -> Mutant:
    """With its line in the author's own file."""
    file, line = origin((function.model for function in exercise.functions), mutant.function)
    start = next(node.lineno for node in ast.parse(exercise.model).body if getattr(node, "name", "") == mutant.function)
    return replace(mutant, file=file, line=line + mutant.line - start)


def _stages(checks: Checks, model: Report) -> list[Checks]:
    """Correctness, which catches most, then the cheaper kinds. The last kind runs in a full grade, which decides."""

    def seconds(stage: Checks) -> float:
        return sum(model.timing.get(f"{function.name}: {check.name}", 0) for function, check in stage)

    by_kind = [[pair for pair in checks if pair[1].kind == kind] for kind in KINDS if kind != "rules"]
    stages = sorted(filter(None, by_kind), key=lambda stage: (stage[0][1].kind != "correctness", seconds(stage)))
    return [*stages[:-1], checks]
