"""`algomark submit`: hand a file in to a site, wait, and show its report."""

import os
import sys
from pathlib import Path

import click

from grader.batch.files import File
from grader.cli.output import Output, exit_status
from grader.cli.remote import Site, SiteError
from grader.errors import SubmissionError, UsageError
from grader.formats import FORMATS, Graded
from grader.text.words import visible

TOKEN = "ALGOMARK_TOKEN"  # never an option: a command line shows in `ps` and in logs


@click.command()
@click.argument("exercise")
@click.argument("path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--site", "address", envvar="ALGOMARK_SITE", show_envvar=True, required=True, metavar="URL")
@click.option("--task", type=click.IntRange(min=1), metavar="ID", help="Which task, if the exercise is in several.")
@click.option("--practice", is_flag=True, help="Submit for no credit.")
@click.option("--timeout", type=click.IntRange(min=1), default=900, metavar="SECONDS", help="How long to wait in all.")
@click.option("--plain-http", is_flag=True, help="Allow an http:// site on another machine. Others can read the token.")
@click.option("--format", type=click.Choice(FORMATS), help="By default text, or what --output's suffix says.")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="Write that format to a file too.")
@click.option("--pass-mark", type=click.FloatRange(0, 100), metavar="PERCENT", help="Exit with 0 at this score.")
@click.option("--verbose", "-v", is_flag=True, help="Show all the evidence, also for passed checks.")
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
    The exit status is 0 if all checks passed, 1 if the solution failed a check, 2 if the site refused it or for
    bad usage, and 3 if the grader failed or the site did not answer in time.
    """
    if task and practice:
        raise UsageError("Give either --task or --practice.")
    destination = Output(path, format, output)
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
    destination.show([Graded(report, path.as_posix())], verbose=verbose)
    raise SystemExit(exit_status([report], pass_mark))


def _token() -> str:
    if token := os.environ.get(TOKEN, "").strip():
        return token
    if not sys.stdin.isatty():
        raise UsageError(f"Set {TOKEN}. Make a token on the site, under Your account, Tokens.")
    return str(click.prompt("Token", hide_input=True, err=True)).strip()


def _say(message: str) -> None:
    click.echo(visible(message), err=True)
