"""What the tests of faults and of many machines share."""

import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tests.webapp.services import spelled_out
from tests.webapp.support import Site, commit, eventually, rows
from webapp.app import create_app
from webapp.backup import back_up
from webapp.database import db
from webapp.models import Member, Submission

ALGOMARK = Path(sys.executable).with_name("algomark")


class Hold:
    """Keeps a worker in the middle of grading WRONG, until it is let go. Make it before the assignment."""

    def __init__(self, site, folder):
        self.on, self.inside = folder / "on", folder / "inside"
        self.on.touch()
        note = f"open({str(self.inside)!r}, 'a').write(f'{{os.getpid()}} ')"
        site.on_wrong_answer(f"while os.path.exists({str(self.on)!r}): {note}; time.sleep(0.02)")

    def worker(self):
        """The id of the process that is held, once there is one."""
        return int(eventually(lambda: self.inside.exists() and self.inside.read_text()).split()[-1])

    def let_go(self):
        self.on.unlink()


class Copy(Site):
    def __init__(self, app):
        self.app, self.instructor = app, rows(Member)[0]
        self.course = self.instructor.course


def options_for(settings):
    database = ["--database", spelled_out(settings.database)] if settings.database else []
    return ["--data", str(settings.data), *database]


def copy_of(site, folder):
    commit()
    settings = site.app.config["SETTINGS"]
    back_up(settings.data, folder, settings.database)
    return replace(settings, data=folder, database=None)


@contextmanager
def opened(settings):
    """A copy of the site, as the one that `db` and the helpers use."""
    app = create_app(settings)
    with app.app_context():
        try:
            yield Copy(app)
        finally:
            db.session.close()
            db.engine.dispose()


def results():
    """Each submission's state, tries and score, once all are finished."""
    eventually(lambda: not any(each.unfinished for each in rows(Submission)))
    return [(each.state, each.result.tries, each.score) for each in rows(Submission)]


def plant_modules(folder):
    """Students' files under the names of modules. Each leaves a mark in the folder returned, if it is run."""
    (marks := folder / "marks").mkdir()
    installed = {name.partition(".")[0] for name in sys.modules} - {"__main__"}
    for name in {*sys.stdlib_module_names, *installed, "celery", "kombu", "redis", "django", "celeryconfig"}:
        (folder / f"{name}.py").write_text(f"open({str(marks / name)!r}, 'w')\n")
    return marks
