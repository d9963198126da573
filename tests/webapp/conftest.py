"""The site's tests run on SQLite or, with ALGOMARK_TEST_DATABASE=postgresql, on a PostgreSQL that they start."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

import migrations
from grader import sandbox
from grader.spec.catalogue import find
from tests.webapp.services import Postgres
from tests.webapp.support import OWN, Site, drain
from webapp.app import create_app
from webapp.catalogue.scan import scan
from webapp.database import db
from webapp.queue.pool import WorkerPool
from webapp.security import limiter
from webapp.settings import DATABASE, Settings

ON_POSTGRESQL = {"sqlite": False, "postgresql": True}[os.environ.get("ALGOMARK_TEST_DATABASE", "sqlite")]


@pytest.fixture(scope="session")
def postgres(missing):
    if not Postgres.initdb:
        missing("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def app(tmp_path_factory, request):
    """Built once, with `edit-distance` as its built-in exercise and `total` as its own."""
    postgres = request.getfixturevalue("postgres") if ON_POSTGRESQL else None
    settings = Settings(tmp_path_factory.mktemp("data"), database=postgres and postgres.create("site"))
    settings.create_folder()
    migrations.upgrade(settings.database_url)
    sandbox.prepare()
    app = create_app(settings)
    app.testing = True
    with app.app_context():
        scan([find("edit-distance")], [OWN])
        drain()
        db.session.close()
        db.engine.dispose()
    if postgres:
        postgres.create("pristine", like="site")
    else:
        shutil.copy(settings.data / DATABASE, settings.data / "pristine")
    return app


@pytest.fixture
def site(app, tmp_path, request):
    data = app.config["SETTINGS"].data
    limiter.reset()
    with app.app_context():
        if ON_POSTGRESQL:
            db.engine.dispose()
            request.getfixturevalue("postgres").create("site", like="pristine")
        else:
            with closing(sqlite3.connect(data / "pristine")) as old, closing(sqlite3.connect(data / DATABASE)) as live:
                old.backup(live)
        yield Site(app, tmp_path / "own")


@pytest.fixture
def pool(site):
    """One real worker, not yet started."""
    pool = WorkerPool(site.app, 1)
    yield pool
    pool.stop()
