"""A PostgreSQL and a Redis of our own, on loopback, each behind a password."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import OperationalError

from tests.webapp.support import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def spelled_out(url):
    return url.set(drivername="postgresql").render_as_string(hide_password=False)


class Service:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="algomark-service-"))
        self.port, self.password = free_port(), secrets.token_hex(8)
        self.prepare()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        self.as_user = {}

    def start(self):
        log = self.folder / "log"
        with log.open("a") as file:
            self.process = subprocess.Popen(self.command(), cwd=self.folder, stdout=file, stderr=file, **self.as_user)
        eventually(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, log.read_text()


class Postgres(Service):
    # Debian keeps the server's programs off the path.
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)

    def __init__(self, durable=False):
        self.durable = durable

    def prepare(self):
        self.as_user = {"user": "nobody"} if os.geteuid() == 0 else {}  # it refuses to run as root
        (self.folder / "password").write_text(self.password)
        for path in (self.folder, self.folder / "password") if self.as_user else ():
            shutil.chown(path, "nobody")
        options = "-D data -U algomark --pwfile password -A scram-sha-256 -E UTF8 --locale C.UTF-8 --no-sync"
        subprocess.run(
            [self.initdb, *options.split()], cwd=self.folder, check=True, capture_output=True, **self.as_user
        )

    def command(self):
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync={self.durable}"
        return [Path(self.initdb).resolve().with_name("postgres"), *options.split()]

    def answers(self):
        with suppress(OperationalError):
            self.run("SELECT 1")
            return True

    def stop(self):
        """As in a crash."""
        self.process.send_signal(3)
        self.process.wait()

    def url(self, name):
        return URL.create("postgresql+psycopg", "algomark", self.password, "127.0.0.1", self.port, name)

    def run(self, *statements):
        with create_engine(self.url("postgres"), poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as link:
            for statement in statements:
                link.exec_driver_sql(statement)

    def create(self, name, like="template1"):
        """A new database, in place of any that had the name."""
        self.run(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)", f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url(name)


class Redis(Service):
    """It keeps nothing on disk, so a restart loses every message."""

    program = shutil.which("redis-server")

    def command(self):
        options = f"--bind 127.0.0.1 --port {self.port} --requirepass {self.password} --save"
        return [self.program, *options.split(), ""]

    @property
    def url(self):
        return f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def stop(self):
        self.process.kill()
        self.process.wait()
