"""What an operator chooses, and the data folder that holds everything else."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL

DATABASE = "algomark.sqlite3"
SECRET = "secret.key"


@dataclass(frozen=True)
class Settings:
    data: Path
    exercises: tuple[Path, ...] = ()  # the operator's own folders, besides the built-in ones
    url: str = ""  # the public address, when a proxy stands in front
    demo: bool = False

    @property
    def database_url(self) -> URL:
        return URL.create("sqlite", database=str(self.data.resolve() / DATABASE))

    @property
    def secret(self) -> str:
        """Signs the cookies and keys the seeds."""
        return (self.data / SECRET).read_text()

    def create_folder(self) -> None:
        """Make the data folder and its secret, readable by their owner alone, unless they exist."""
        self.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name in (SECRET, DATABASE):
            (self.data / name).touch(mode=0o600)
        if not self.secret:
            (self.data / SECRET).write_text(secrets.token_hex(32))
