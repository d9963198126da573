import shutil
import sqlite3
from contextlib import closing

import pytest

import migrations
from grader import sandbox
from grader.catalogue import find
from tests.webapp.support import OWN, Site, drain
from webapp.app import create_app
from webapp.catalogue.scan import scan
from webapp.database import db
from webapp.security import limiter
from webapp.settings import DATABASE, Settings


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """Built once, with `edit-distance` as its built-in exercise and `total` as its own."""
    settings = Settings(tmp_path_factory.mktemp("data"))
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
    shutil.copy(settings.data / DATABASE, settings.data / "pristine")
    return app


@pytest.fixture
def site(app, tmp_path):
    data = app.config["SETTINGS"].data
    with closing(sqlite3.connect(data / "pristine")) as pristine, closing(sqlite3.connect(data / DATABASE)) as live:
        pristine.backup(live)
    limiter.reset()
    with app.app_context():
        yield Site(app, tmp_path / "own")
