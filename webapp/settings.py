"""What an operator chooses, and the data folder that holds everything else."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from grader.errors import UsageError

DATABASE = "algomark.sqlite3"
SECRET = "secret.key"


@dataclass(frozen=True)
class Settings:
    data: Path
    exercises: tuple[Path, ...] = ()  # the operator's own folders, besides the built-in ones
    url: str = ""  # the public address, when the site is behind a proxy
    demo: bool = False
    database: URL | None = field(default=None, repr=False)  # PostgreSQL, in place of the folder's SQLite file
    broker: str = field(default="", repr=False)
    log_format: str = "text"

    @property
    def database_url(self) -> URL:
        return self.database or URL.create("sqlite", database=str(self.data.resolve() / DATABASE))

    @property
    def secret(self) -> str:
        """Signs the cookies, and is the key from which seeds are derived."""
        return (self.data / SECRET).read_text()

    def check_folder(self) -> None:
        """Refuse to start a second, empty site beside the real one because an option was added or forgotten."""
        if self.database and (self.data / DATABASE).exists():
            raise UsageError(f"The site in {self.data} is on SQLite. `algomark move` takes it to PostgreSQL.")
        if not self.database and (self.data / SECRET).exists() and not (self.data / DATABASE).exists():
            raise UsageError(f"{self.data} holds no database. If this site is on PostgreSQL, give --database.")

    def create_folder(self) -> None:
        """Make the data folder and its secret, readable by their owner alone, unless they exist."""
        self.check_folder()
        self.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name in (SECRET,) if self.database else (DATABASE, SECRET):
            (self.data / name).touch(mode=0o600)
        if not self.secret:
            (self.data / SECRET).write_text(secrets.token_hex(32))

    @contextmanager
    def exclusive_use(self) -> Iterator[None]:
        try:
            held = FileLock(self.data / "serve.lock").acquire(blocking=False)
        except Timeout:
            raise UsageError(f"Another server is using {self.data}.") from None
        with held:
            yield
