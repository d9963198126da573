"""A student's trial run: the statement's examples and the rules, or Python of their own. It scores nothing."""

import ast
import doctest
import re
from dataclasses import replace
from typing import Any

from grader.execution import causes
from grader.execution.calls import Call, Outcome
from grader.execution.program import SlowToLoad
from grader.grading import with_runner
from grader.grading.running import Runner
from grader.judging.answers import WRONG_ANSWER, Answers, Fault
from grader.judging.isolation import seeded
from grader.judging.judge import Judge
from grader.judging.session import Session
from grader.report import CheckResult, Report
from grader.report.evidence import Example, Note
from grader.spec.exercise import Exercise
from grader.spec.function import Function
from grader.statistics.seeds import DEFAULT_SEED
from grader.text.words import printable
from grader.values.comparing import same
from grader.values.display import show

MAX_SNIPPET = 20_000
_EXAMPLE_STEPS = 3 * 10**9  # after these, no further example is started


def statement_examples(exercise: Exercise) -> list[doctest.Example]:
    blocks = re.findall(r"^```pycon\n(.*?)^```", exercise.statement, re.MULTILINE | re.DOTALL)
    return [example for block in blocks for example in doctest.DocTestParser().get_examples(block)]


def direct_call(exercise: Exercise, source: str) -> tuple[Function, Call] | None:
    """The call, if this Python is nothing but a graded function applied to literals."""
    match ast.parse(source).body:
        case [ast.Expr(ast.Call(func=ast.Name(name), args=arguments, keywords=[]))]:
            for function in exercise.functions:
                if function.name == name and not function.driver:
                    try:
                        return function, function.call(tuple(map(ast.literal_eval, arguments)))
                    except ValueError:
                        return None
    return None


def try_out(exercise: Exercise, source: str, snippet: str = "") -> Report:
    printed: list[Note] = []

    def results(runner: Runner) -> list[CheckResult]:
        program = runner.program
        printed.extend([Note(text=f"Your file printed:\n{program.output}")] if program.output else [])
        absent = [name for name in exercise.names if causes.missing(program, name, exercise.names)]
        firsts = {f.name: (f, check) for f, check in reversed(exercise.checks) if check.kind != "rules"}
        rules = [pair for pair in exercise.checks if pair[1].kind == "rules" and pair[0].name not in absent]
        if snippet.strip() and program.names:
            checks, examples = [], [doctest.Example(snippet[:MAX_SNIPPET], "")]
        else:
            checks, examples = [*(firsts[name] for name in absent), *rules], statement_examples(exercise)
        found = [replace(r, score=0, max_score=0) for r in runner.run(checks)]
        judge = Judge(exercise, exercise.functions[0], program, DEFAULT_SEED)
        with seeded(DEFAULT_SEED), judge.session(program.seed) as session:
            for example in examples if program.names else ():
                if snippet.strip() or not set(re.findall(r"\w+", example.source)) & set(absent):
                    found += try_example(judge, session, example, own=bool(snippet.strip()), number=len(found))
                if judge.budget.used > _EXAMPLE_STEPS:
                    break
        return found

    report = with_runner(exercise, source, DEFAULT_SEED, results, re.findall(r"\w+", snippet[:MAX_SNIPPET]))
    return replace(report, notes=[*report.notes, *printed])


def try_example(judge: Judge, session: Session, example: doctest.Example, own: bool, number: int) -> list[CheckResult]:
    """Its result, unless there is nothing to say. It is the student's `own` or the statement's."""
    exercise, code = judge.exercise, printable(example.source.strip())
    direct = None if own else direct_call(exercise, example.source)
    in_place = [function.name for function in exercise.functions if function.in_place]
    seed = next(judge.seeds.calls(number))
    try:
        outcome = session.evaluate(example.source, seed, in_place)
    except SlowToLoad:
        return []
    got = printable(outcome.reply.shown[:4000])
    if direct and not (outcome.stopped or outcome.raised):
        fault = Answers(direct[0], judge.program, judge.seeds).fault(replace(outcome, call=direct[1]))
    else:
        fault = _mismatch(judge, outcome, got, example.want.strip())
    if not (fault or own or example.want):
        return []
    mentioned = [name for name in exercise.names if re.search(rf"\b{name}\b", code)]
    lines = causes.traceback(judge.program, outcome.raised) if outcome.raised else []
    evidence = Example(
        call=code, got=fault.got if fault else got, expected=example.want.strip(), lines=lines, output=outcome.output
    )
    last = code.rpartition("\n")[2][:80]
    summary = fault.summary if fault else "It ran." if own else "As the statement says."
    return [
        CheckResult(
            name="Your input" if own else f"Example: {last}",
            function=next(iter(mentioned), exercise.names[0]),
            kind="correctness",
            status="failed" if fault else "passed",
            score=0,
            max_score=0,
            summary=summary,
            message=f"{last} {fault.what}" if fault else summary,
            evidence=[evidence],
        )
    ]


def _mismatch(judge: Judge, outcome: Outcome, got: str, want: str) -> Fault | None:
    if outcome.stopped or outcome.raised:
        return judge.answers.missing(outcome)
    if not want or want in (got, outcome.output.strip()) or same(outcome.value, _literal(want)):
        return None
    what = f"gave {got[:80] or show(outcome.value, 80)}, but the statement has {want}."
    return Fault(outcome, WRONG_ANSWER, what, got, want)


def _literal(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return object()
