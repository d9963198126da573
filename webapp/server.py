"""Running the site: the web server, the workers, and the watch on the exercise folders."""

import gc
import logging
import signal
import threading
from typing import Any

import click
from flask import Flask
from sqlalchemy.exc import DBAPIError, OperationalError
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server
from waitress.task import WSGITask

import migrations
from grader import sandbox
from grader.errors import UsageError
from grader.spec.catalogue import builtin_roots
from webapp import metrics
from webapp.accounts.links import first_administrator
from webapp.app import MAX_REQUEST_BYTES, create_app
from webapp.catalogue.scan import fingerprint, scan
from webapp.database import db, holds_site
from webapp.demo.course import populate
from webapp.models import now
from webapp.queue import hosts, jobs
from webapp.queue.pool import WorkerPool
from webapp.security import RECEIVED_AT
from webapp.settings import SECRET, Settings
from webapp.transactions import transaction

log = logging.getLogger(__name__)

WATCH_SECONDS = 2


def serve(settings: Settings, host: str, port: int, workers: int, metrics_port: int | None = None) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if settings.database and holds_site(settings.database) and not (settings.data / SECRET).exists():
        raise UsageError(f"That site's secret is not in {settings.data}. Name its folder with --data.")
    settings.create_folder()
    with settings.exclusive_use():
        _upgrade(settings)
        app = create_app(settings)
        tune_garbage_collector()
        server, address = _listen(app, settings, host, port)
        if workers:
            sandbox.prepare()
        pool = app.extensions["pool"] = WorkerPool(app, workers)
        if metrics_port:
            metrics.serve(pool, metrics_port)
        with app.app_context():
            hosts.report(hosts.SERVER)
            jobs.recover(everything=not settings.broker)
        if settings.broker:
            from webapp.queue.cluster import announce

            threading.Thread(target=announce, args=(app, pool.stopping), daemon=True).start()
        pool.start()
        try:
            with app.app_context(), transaction():
                scan(builtin_roots(), settings.exercises, retry=True)
                secret = None if settings.demo else first_administrator()
            threading.Thread(target=_housekeeping, args=(app, settings, pool), daemon=True).start()
            if settings.demo:
                with app.app_context(), transaction():
                    while not pool.can_grade():
                        pool.stopping.wait(0.1)
                    populate()
            click.echo(f"Algomark is serving at {address}")
            if secret:
                click.echo(f"Create the administrator's account at {address}/link/{secret}")
            server.run()
        except KeyboardInterrupt:
            pass
        finally:
            pool.stop()
            with app.app_context():
                db.engine.dispose()


def _upgrade(settings: Settings) -> None:
    try:
        migrations.upgrade(settings.database_url)
    except DBAPIError as error:
        raise UsageError(f"The database could not be upgraded, and is unchanged: {error.orig}") from None


def tune_garbage_collector() -> None:
    """A large gradebook would otherwise cause full collections, which visit every imported object."""
    gc.freeze()
    gc.set_threshold(20_000)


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


def _housekeeping(app: Flask, settings: Settings, pool: WorkerPool) -> None:
    """Requeue lost jobs, and scan the operator's folders after they have stopped changing."""
    previous = scanned = None
    while not pool.stopping.wait(WATCH_SECONDS):
        try:
            with app.app_context():
                jobs.recover()
                current = fingerprint(settings.exercises)
                if settings.exercises and current == previous != scanned:
                    with transaction():
                        scan(builtin_roots(), settings.exercises)
                    scanned = current
                previous = current
        except OperationalError as error:
            log.error("Housekeeping waits for the database: %s", error.orig)
        except Exception:
            log.exception("Housekeeping failed, and will be tried again.")
