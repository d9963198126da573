"""Running the site: the web server, the workers, and the watch on the exercise folders."""

import logging
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click
from filelock import FileLock, Timeout
from flask import Flask
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.task import WSGITask

import migrations
from grader import sandbox
from grader.catalogue import builtin_roots
from grader.errors import UsageError
from webapp.accounts.links import first_administrator
from webapp.app import MAX_REQUEST_BYTES, create_app
from webapp.catalogue.scan import fingerprint, scan
from webapp.database import db
from webapp.demo.course import populate
from webapp.models import now
from webapp.queue import jobs
from webapp.queue.crew import Crew
from webapp.security import RECEIVED_AT
from webapp.settings import Settings

log = logging.getLogger(__name__)

WATCH_SECONDS = 2


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    settings.create_folder()
    with _sole_server(settings):
        migrations.upgrade(settings.database_url)
        app = create_app(settings)
        server, address = _listen(app, settings, host, port)
        sandbox.prepare()
        crew = app.extensions["crew"] = Crew(app, workers)
        crew.start()
        try:
            with app.app_context():
                scan(builtin_roots(), settings.exercises, retry=True)
                threading.Thread(target=_keep_house, args=(app, settings, crew), daemon=True).start()
                if settings.demo:
                    while not crew.can_grade():
                        crew.stopping.wait(0.1)
                    populate()
                secret = None if settings.demo else first_administrator()
            click.echo(f"Algomark is serving at {address}")
            if secret:
                click.echo(f"Create the administrator's account at {address}/link/{secret}")
            server.run()
        except KeyboardInterrupt:
            pass
        finally:
            crew.stop()
            with app.app_context():
                db.engine.dispose()


@contextmanager
def _sole_server(settings: Settings) -> Iterator[None]:
    try:
        held = FileLock(settings.data / "serve.lock").acquire(blocking=False)
    except Timeout:
        raise UsageError(f"Another server is using {settings.data}.") from None
    with held:
        yield


class _Request(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        self.received_at = now()
        return super().received(data)


class _Task(WSGITask):
    def get_environment(self) -> Any:
        environment = super().get_environment()
        environment[RECEIVED_AT] = getattr(self.request, "received_at", None)
        return environment


class _Channel(HTTPChannel):
    """Notes when a request's last byte came, so that waiting for a thread makes nobody late."""

    parser_class = _Request
    task_class = _Task


def _listen(app: Flask, settings: Settings, host: str, port: int) -> tuple[Any, str]:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    proxy: dict[str, Any] = {"trusted_proxy": "127.0.0.1", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    sockets: dict[int, Any] = {}
    try:
        server = create_server(
            app,
            map=sockets,
            host=host,
            port=port,
            threads=8,
            connection_limit=900,
            asyncore_use_poll=True,
            max_request_body_size=4 * MAX_REQUEST_BYTES,  # below this, the site refuses in its own words
            ident="algomark",
            **(proxy if settings.url else {}),
        )
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot listen on {host}, port {port}: {error}. Choose another with --port.") from None
    listeners = [each for each in sockets.values() if isinstance(each, BaseWSGIServer)]
    for listener in listeners:
        listener.channel_class = _Channel
    shown = {"0.0.0.0": "127.0.0.1"}.get(host, f"[{host}]" if ":" in host else host)
    return server, settings.url.rstrip("/") or f"http://{shown}:{listeners[0].getsockname()[1]}"


def _keep_house(app: Flask, settings: Settings, crew: Crew) -> None:
    """Take back lost jobs, and scan the operator's folders once they have changed and then kept still."""
    previous = scanned = None
    while not crew.stopping.wait(WATCH_SECONDS):
        try:
            with app.app_context():
                jobs.recover()
                current = fingerprint(settings.exercises)
                if settings.exercises and current == previous != scanned:
                    scan(builtin_roots(), settings.exercises)
                    scanned = current
                previous = current
        except Exception:
            log.exception("Housekeeping failed, and will be tried again.")
