"""Which machines are up, and whether they would give the same grades as the server."""

import hashlib
from datetime import timedelta
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import delete, func, select

from grader.version import __version__
from webapp.database import clock, db
from webapp.models import Host
from webapp.transactions import transaction

SERVER = "server"
TIMEOUT = timedelta(seconds=15)  # after which a host no longer counts


@cache
def release() -> str:
    """Identifies this installation's code, including the reference library. Line endings do not count."""
    digest = hashlib.sha256()
    for package in ("grader", "reference", "webapp"):
        spec = find_spec(package)
        assert spec and spec.origin
        root = Path(spec.origin).parent
        for name in sorted(path.relative_to(root).as_posix() for path in root.rglob("*.py")):
            digest.update(repr((package, name, (root / name).read_text("utf-8"))).encode())
    return f"{__version__}+{digest.hexdigest()[:12]}"


@transaction()
def report(name: str, workers: int = 0) -> None:
    """Say that this host is up, with so many workers ready."""
    gone = (Host.name != SERVER) & (Host.seen_at < clock(-TIMEOUT))
    db.session.execute(delete(Host).where((Host.name == name) | gone), execution_options={"synchronize_session": False})
    db.session.add(Host(name=name, release=release(), workers=workers, seen_at=clock()))


def workers() -> int:
    """How many are ready on other machines."""
    up = (Host.release == release(), Host.seen_at > clock(-TIMEOUT))
    return db.session.scalar(select(func.sum(Host.workers)).where(*up)) or 0


def version_mismatch() -> str | None:
    """Why this machine must not grade for the site."""
    wanted = db.session.scalar(select(Host.release).filter_by(name=SERVER))
    if wanted == release():
        return None
    return (
        f"This worker refuses to grade: it has Algomark {release()}, and the server has {wanted or 'not started'}. "
        "Install the same version on both, and start the server first."
    )
