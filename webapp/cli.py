"""The site's commands. They import the site only when they run, so that `algomark --help` stays quick."""

import os
import re
import tempfile
from contextlib import nullcontext
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from grader.errors import UsageError

if TYPE_CHECKING:
    from sqlalchemy import URL

    from webapp.settings import Settings

CORES = min(8, os.cpu_count() or 1)


def _needs_extra(module: str) -> None:
    if not find_spec(module):
        raise UsageError("PostgreSQL and Redis need Algomark's `cluster` extra: pip install '.[cluster]'")


def _postgresql(_context: object, _option: object, text: str | None) -> "URL | None":
    """No message repeats the URL, which may hold a password."""
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    if text is None:
        return None
    _needs_extra("psycopg")
    try:
        url = make_url(text)
        if url.get_backend_name() in ("postgresql", "postgres") and "@" not in (url.host or ""):
            return url.set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError):
        pass
    raise UsageError("--database is like postgresql://USER:PASSWORD@HOST/NAME. Percent-encode the password.")


def _redis(_context: object, _option: object, text: str | None) -> str:
    if text is None:
        return ""
    _needs_extra("celery")
    try:
        url = urlsplit(text)
        if url.scheme in ("redis", "rediss") and url.hostname and url.port != 0 and re.fullmatch(r"/?\d*", url.path):
            return text
    except ValueError:
        pass
    raise UsageError("--broker is like redis://:PASSWORD@HOST:6379/0. Percent-encode the password.")


_url_option = partial(click.option, metavar="URL", show_envvar=True)
database_option = partial(
    _url_option, "--database", envvar="ALGOMARK_DATABASE", callback=_postgresql, help="The site's PostgreSQL database."
)
broker_option = partial(
    _url_option, "--broker", envvar="ALGOMARK_BROKER", callback=_redis, help="Redis, to wake workers on other machines."
)
data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default="algomark-data",
    show_default=True,
    help="The folder with the secret, and the database unless that is PostgreSQL.",
)
log_option = click.option(
    "--log-format", type=click.Choice(["text", "json"]), default="text", help="json also has a line for each job."
)


@click.command()
@data_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks a free one.")
@click.option(
    "--workers", type=click.IntRange(0), help="Grading processes.  [default: one a core, up to 8; 0 with --broker]"
)
@click.option(
    "--exercises",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    multiple=True,
    help="A folder of your own exercises, watched for changes. Can be repeated.",
)
@click.option("--url", default="", help="The public address, when the site is behind a proxy on this machine.")
@click.option("--demo", is_flag=True, help="Open a sample course in a temporary folder. --data is not used.")
@database_option()
@broker_option()
@log_option
@click.option("--metrics-port", type=click.IntRange(1, 65535), help="Serve Prometheus metrics there, on loopback.")
def serve(
    data: Path,
    host: str,
    port: int,
    workers: int | None,
    exercises: tuple[Path, ...],
    url: str,
    demo: bool,
    database: "URL | None",
    broker: str,
    log_format: str,
    metrics_port: int | None,
) -> None:
    """Run the site and its graders."""
    from webapp import logs, server
    from webapp.settings import Settings

    if url and not re.fullmatch(r"https?://[^/\s]+/?", url):
        raise UsageError("--url is a scheme and a host with no path, such as https://algomark.example.org")
    if demo and exercises:
        raise UsageError("Anyone can be the demo's instructor, and would read your solutions. Leave out --exercises.")
    if demo and database:
        raise UsageError("Anyone can enter the demo, so it never uses your database. Leave out --database.")
    if broker and not database:
        raise UsageError("Workers on other machines need PostgreSQL. Give --database too.")
    if workers == 0 and not broker:
        raise UsageError("With no workers and no --broker, nothing would be graded.")
    logs.configure(log_format)
    with tempfile.TemporaryDirectory(prefix="algomark-demo-") if demo else nullcontext(data) as folder:
        settings = Settings(Path(folder).resolve(), exercises, url, demo, database, broker, log_format)
        server.serve(settings, host, port, workers or (0 if broker else CORES), metrics_port)


@click.command()
@database_option(required=True)
@broker_option(required=True)
@click.option("--workers", type=click.IntRange(1), help="Grading processes.  [default: one a core, up to 8]")
@log_option
def worker(database: "URL", broker: str, workers: int | None, log_format: str) -> None:
    """Grade for a site that runs on another machine."""
    from webapp import logs
    from webapp.queue import cluster
    from webapp.settings import Settings

    logs.configure(log_format)
    with tempfile.TemporaryDirectory(prefix="algomark-worker-") as scratch:
        cluster.work(Settings(Path(scratch), database=database, broker=broker, log_format=log_format), workers or CORES)


@click.command()
@data_option
@database_option()
@click.argument("target", type=click.Path(path_type=Path), required=False)
def backup(data: Path, database: "URL | None", target: Path | None) -> None:
    """Copy the site's data to the new folder TARGET, even while it serves."""
    from webapp.backup import back_up
    from webapp.models import now

    target = target or Path(f"algomark-backup-{now():%Y%m%d-%H%M%S}")
    back_up(_existing(data, database).data, target, database)
    restore = "run `algomark move`" if database else "serve"
    click.echo(f"Backed up to {target}. To restore, copy that folder and {restore} with --data on the copy.")


@click.command()
@data_option
@database_option(required=True)
def move(data: Path, database: "URL") -> None:
    """Move a stopped site from SQLite into an empty PostgreSQL database."""
    from webapp import backup
    from webapp.database import holds_site
    from webapp.settings import DATABASE

    if not (data / DATABASE).is_file():
        raise UsageError(f"There is no site on SQLite in {data}. Name its folder with --data.")
    if holds_site(database):
        raise UsageError("That database holds a site already. Make an empty one.")
    rows = backup.move(data, database)
    click.echo(f"Moved {rows:,} rows. Serve with the same --data and --database. The old file is {backup.MOVED}.")


@click.command()
@data_option
@database_option()
@click.argument("email")
def reset(data: Path, database: "URL | None", email: str) -> None:
    """Print a link that sets an account's password, for a locked-out administrator."""
    from webapp.accounts import links, passwords
    from webapp.app import create_app
    from webapp.transactions import transaction

    with create_app(_existing(data, database)).app_context(), transaction():
        user = passwords.find(email)
        if user is None:
            raise UsageError(f"There is no account with the address {email}.")
        secret = links.issue("reset", user)
    click.echo(f"Open this path on the site: /link/{secret}")


def _existing(data: Path, database: "URL | None") -> "Settings":
    from webapp.database import holds_site
    from webapp.settings import SECRET, Settings

    if not (data / SECRET).is_file():
        raise UsageError(f"There is no site in {data}. Name its folder with --data.")
    settings = Settings(data, database=database)
    settings.check_folder()
    if not holds_site(settings.database_url):
        raise UsageError("There is no site in that database.")
    return settings
