"""A backup is a copy of the data folder at one moment. Serving from it is the restore."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from grader.errors import UsageError
from webapp.settings import DATABASE, SECRET


def back_up(data: Path, target: Path) -> None:
    """Copy while the site goes on serving. `target` appears whole or not at all."""
    if target.exists():
        raise UsageError(f"{target} exists already. Name a new folder.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        copy = Path(scratch, "copy")
        copy.mkdir(mode=0o700)
        shutil.copy2(data / SECRET, copy)
        with closing(sqlite3.connect(data / DATABASE, timeout=30)) as connection:
            connection.execute("VACUUM INTO ?", [str(copy / DATABASE)])
        (copy / DATABASE).chmod(0o600)
        copy.rename(target)
