"""The site's commands. They import the site only when they run, so that `algomark --help` stays quick."""

import logging
import os
import re
import tempfile
from contextlib import nullcontext
from pathlib import Path

import click

from grader.errors import UsageError

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default="algomark-data",
    show_default=True,
    help="The folder with the database and the secret.",
)


@click.command()
@data_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@click.option("--workers", type=click.IntRange(1), help="Grading processes.  [default: one a core, up to 8]")
@click.option(
    "--exercises",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    multiple=True,
    help="A folder of your own exercises, watched for changes. Can be repeated.",
)
@click.option("--url", default="", help="The public address, when a proxy on this machine stands in front.")
@click.option("--demo", is_flag=True, help="Open a sample course in a throw-away folder, and leave --data alone.")
def serve(
    data: Path, host: str, port: int, workers: int | None, exercises: tuple[Path, ...], url: str, demo: bool
) -> None:
    """Run the site and its graders."""
    from webapp import server
    from webapp.settings import Settings

    if url and not re.fullmatch(r"https?://[^/\s]+/?", url):
        raise UsageError("--url is a scheme and a host with no path, such as https://algomark.example.org")
    if demo and exercises:
        raise UsageError("Anyone can be the demo's instructor, and would read your solutions. Leave out --exercises.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    with tempfile.TemporaryDirectory(prefix="algomark-demo-") if demo else nullcontext(data) as folder:
        settings = Settings(Path(folder).resolve(), exercises, url, demo)
        server.serve(settings, host, port, workers or min(8, os.cpu_count() or 1))


@click.command()
@data_option
@click.argument("target", type=click.Path(path_type=Path), required=False)
def backup(data: Path, target: Path | None) -> None:
    """Copy the site's data to the new folder TARGET, even while it serves."""
    from webapp.backup import back_up
    from webapp.models import now

    target = target or Path(f"algomark-backup-{now():%Y%m%d-%H%M%S}")
    back_up(_existing(data), target)
    click.echo(f"Backed up to {target}. To restore, copy that folder and serve with --data on the copy.")


@click.command()
@data_option
@click.argument("email")
def reset(data: Path, email: str) -> None:
    """Print a link that sets an account's password, for a locked-out administrator."""
    from webapp.accounts import links, passwords
    from webapp.app import create_app
    from webapp.settings import Settings

    with create_app(Settings(_existing(data))).app_context():
        user = passwords.find(email)
        if user is None:
            raise UsageError(f"There is no account with the address {email}.")
        click.echo(f"Open this path on the site: /link/{links.issue('reset', user)}")


def _existing(data: Path) -> Path:
    from webapp.settings import DATABASE

    if not (data / DATABASE).is_file():
        raise UsageError(f"There is no site in {data}. Name its folder with --data.")
    return data
