"""`algomark submit`: hand a file in to a site, wait, and show its report."""

import os
import sys
from pathlib import Path

import click

from grader.batch.files import File
from grader.cli.grade import _format_of, _write, exit_status
from grader.cli.remote import Site, SiteError
from grader.errors import SubmissionError, UsageError
from grader.formats import FORMATS, Graded, render_all, terminal, text
from grader.formats.escaping import visible
from grader.report import Report

TOKEN = "ALGOMARK_TOKEN"  # never an option: a command line shows in `ps` and in logs


@click.command()
@click.argument("exercise")
@click.argument("path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--site", "address", envvar="ALGOMARK_SITE", show_envvar=True, required=True, metavar="URL")
@click.option("--task", type=click.IntRange(min=1), metavar="ID", help="Where the exercise is set more than once.")
@click.option("--practice", is_flag=True, help="Submit for no credit.")
@click.option("--timeout", type=click.IntRange(min=1), default=900, metavar="SECONDS", help="How long to wait in all.")
@click.option("--plain-http", is_flag=True, help="Allow an http:// site on another machine. Others can read the token.")
@click.option("--format", type=click.Choice(FORMATS), help="By default text, or what --output's suffix says.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write that format to a file too.")
@click.option("--pass-mark", type=click.FloatRange(0, 100), metavar="PERCENT", help="Exit with 0 at this score.")
@click.option("--verbose", "-v", is_flag=True, help="Draw all the evidence, that of passed checks too.")
def submit(
    exercise: str,
    path: Path,
    address: str,
    task: int | None,
    practice: bool,
    timeout: int,
    plain_http: bool,
    format: str | None,
    output: Path | None,
    pass_mark: float | None,
    verbose: bool,
) -> None:
    """Hand a solution in to a site, and show its report.

    Put your token in ALGOMARK_TOKEN. It is safe to run again: the same file as last time uses no attempt.
    The exit status is 0 if all checks passed, 1 if the solution fell short, 2 if the site refused it or for
    bad usage, and 3 if the grader failed or the site did not answer in time.
    """
    if task and practice:
        raise UsageError("Give either --task or --practice.")
    if output and (output.suffix.lower() in (".py", ".ipynb") or output.resolve() == path.resolve()):
        raise UsageError(f"A report written to {output} could replace a solution. Choose another name.")
    site = Site(address, _token(), timeout, _say, plain_http=plain_http)
    try:
        source = File.at(path, path.as_posix()).source()
    except SubmissionError as error:
        raise click.ClickException(f"{error} Nothing was submitted.") from None
    try:
        report = site.report(site.submit(exercise, source, task, practice=practice))
    except SiteError as error:
        _say(f"Error: {error}")
        raise SystemExit(3) from None
    _show(report, path, format, output, verbose)
    raise SystemExit(exit_status([report], pass_mark))


def _token() -> str:
    if token := os.environ.get(TOKEN, "").strip():
        return token
    if not sys.stdin.isatty():
        raise UsageError(f"Set {TOKEN}. Make a token on the site, under Your account, Tokens.")
    return str(click.prompt("Token", hide_input=True, err=True)).strip()


def _say(message: str) -> None:
    click.echo(visible(message), err=True)


def _show(report: Report, path: Path, format: str | None, output: Path | None, verbose: bool) -> None:
    graded, to_file = [Graded(report, path.as_posix())], output and output != Path("-")
    if to_file or format in (None, "text"):
        terminal.show(text.styled(graded, verbose=verbose))
    else:
        click.echo(render_all(graded, format or "text").encode(), nl=False)
    if output and to_file:
        _write(output, render_all(graded, format or _format_of(output)))
    if format == "github" and (step_summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        from grader.formats.github import summary

        _write(Path(step_summary), summary(graded), mode="a")
