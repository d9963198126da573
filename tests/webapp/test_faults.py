"""Whatever breaks on our side, nothing acknowledged is lost, no attempt is charged, and the site says so."""

import os
import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from grader import sandbox
from grader.cli import main
from grader.sandbox.compiled import cache_folder
from grader.sandbox.native import client
from grader.spec.catalogue import find
from tests.webapp.operating import Hold, copy_of, opened, options_for, plant_modules, results
from tests.webapp.support import CLI, OWN, RIGHT, WRONG, Server, drain, eventually, rows, variant
from webapp.catalogue.scan import scan
from webapp.database import db
from webapp.models import AuditEntry, FirstGrading, Submission
from webapp.queue import jobs
from webapp.queue.pool import WorkerPool
from webapp.settings import Settings


def test_a_students_file_in_the_current_folder_is_never_imported(site, pool, tmp_path, monkeypatch):
    marks = plant_modules(tmp_path)
    site.submit(site.enrol(), site.assign(), RIGHT, graded=False)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    pool.start()
    eventually(lambda: pool.ready or list(marks.iterdir()))
    assert not list(marks.iterdir())
    assert (results(), list(marks.iterdir())) == ([("done", 1, 1)], [])


def test_without_the_numpy_runtime_its_exercises_say_so_and_the_rest_work(site, monkeypatch):
    monkeypatch.setattr(client, "runtime", client.NativeRuntime)  # not the one that is already running
    monkeypatch.setattr(client.NativeRuntime, "_confines", lambda _: False)
    scan([find("freivalds-numpy")], [OWN])
    drain()
    student, task, other = site.enrol(), site.assign("freivalds-numpy", attempt_limit=1), site.assign()
    submission = site.submit(student, task, task.version.manifest["model"])
    assert (submission.state, submission.uses_attempt, site.points(student, task)) == ("fault", False, None)
    page = site.client(student).get(f"/submissions/{submission.id}").text
    assert ("cannot run this exercise" in page, "no attempt" in page) == (True, True)
    assert "numpy cannot be graded on this" in site.client(site.instructor).get(f"/submissions/{submission.id}").text
    assert site.submit(student, other, RIGHT).score == 1


def test_a_worker_killed_in_a_grade_is_replaced_and_the_grade_is_given_once(site, pool, tmp_path):
    hold = Hold(site, tmp_path)
    site.submit(site.enrol(), site.assign(attempt_limit=1), WRONG, graded=False)
    pool.start()
    os.kill(hold.worker(), signal.SIGKILL)
    hold.let_go()
    assert results() == [("done", 2, 0)]
    assert len(rows(AuditEntry, action="Graded")) == 1


def test_a_job_that_keeps_crashing_its_worker_is_a_fault_and_harms_no_other(site, pool):
    site.on_wrong_answer("os._exit(9)")
    student, task = site.enrol(), site.assign(attempt_limit=2)
    crasher = site.submit(student, task, WRONG, graded=False)
    site.submit(student, task, RIGHT, graded=False)
    pool.start()
    assert results() == [("fault", 3, None), ("done", 1, 1)]
    assert "used no attempt" in site.client(student).get(f"/submissions/{crasher.id}").text
    assert "Its worker crashed" in site.client(site.instructor).get(f"/submissions/{crasher.id}").text
    assert site.submit(student, task, variant(RIGHT, 2)).number == 3


def test_a_worker_that_hangs_or_dies_idle_is_replaced(site, pool, monkeypatch):
    monkeypatch.setattr(FirstGrading, "SECONDS", 0.5)
    monkeypatch.setattr(jobs, "MAX_TRIES", 1)
    site.on_wrong_answer("time.sleep(600)")
    [worker] = pool.workers
    pool.start()
    eventually(pool.can_grade)
    os.kill(first := worker.process.pid, signal.SIGTERM)
    eventually(lambda: worker.process.pid != first and worker.ready)
    site.submit(site.enrol(), site.assign(), WRONG, graded=False)
    [fault] = eventually(lambda: rows(FirstGrading, state="fault"))
    assert "did not finish in 0.5 seconds" in fault.fault


def test_killing_the_server_loses_nothing_and_a_backup_restores(site, tmp_path):
    hold, settings = Hold(site, tmp_path), site.app.config["SETTINGS"]
    student, task, options = site.enrol(), site.assign(), options_for(settings)
    for number in range(3):
        site.submit(student, task, variant(RIGHT if number else WRONG, number), graded=False)
    with Server(tmp_path, *options) as server:
        worker = psutil.Process(hold.worker())
        second = subprocess.run([*CLI, "serve", "--port", "0", *options], capture_output=True, text=True)
        assert (second.returncode, "Another server" in second.stderr) == (2, True)
        assert CliRunner().invoke(main, ["backup", *options, str(tmp_path / "copy")]).exit_code == 0
        server.process.kill()
    with suppress(psutil.NoSuchProcess):
        eventually(lambda: worker.status() == psutil.STATUS_ZOMBIE)
    hold.let_go()
    assert [each.state for each in rows(Submission)] == ["running", "waiting", "waiting"]
    with opened(copy := Settings(tmp_path / "copy")):
        assert [each.state for each in rows(Submission)] == ["running", "waiting", "waiting"]
        assert copy.secret == settings.secret

    with Server(tmp_path, *options) as server:
        assert results() == [("done", 2, 0), ("done", 1, 1), ("done", 1, 1)]
    assert server.process.returncode == 0


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("A small disk needs the right to mount a tmpfs")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_a_full_disk_refuses_new_work_in_so_many_words_and_keeps_the_rest(site, small_disk, tmp_path, caplog):
    hold = Hold(site, tmp_path)
    with opened(copy_of(site, small_disk / "data")) as site:
        student, task, pool = site.enrol(), site.assign(attempt_limit=2), WorkerPool(site.app, 1)
        browser, url = site.client(student), f"/tasks/{task.id}"
        assert browser.send(f"{url}/submit", source=WRONG).status_code == 302
        pool.start()
        try:
            hold.worker()
            with pytest.raises(OSError, match="No space"):
                (small_disk / "filler").write_bytes(bytes(8 << 20))
            refusal = browser.send(f"{url}/submit", source=RIGHT)
            assert (refusal.status_code, "was not stored and has used no attempt" in refusal.text) == (503, True)
            hold.let_go()
            eventually(lambda: "queue waits for the database: database or disk is full" in caplog.text)
            assert "It is stored" in browser.get(url).text
            (small_disk / "filler").unlink()
            assert browser.send(f"{url}/submit", source=RIGHT).status_code == 302
            assert results() == [("done", 1, 0), ("done", 1, 1)]
        finally:
            pool.stop()


def test_damage_to_the_runtime_under_a_working_grader_changes_no_grade(site, pool, tmp_path, monkeypatch):
    [compiled] = cache_folder().glob(f"{sandbox.prepare().build}-*")
    (cache := tmp_path / "cache").mkdir(mode=0o700)
    compiled = Path(shutil.copy(compiled, cache))
    student, task = site.enrol(), site.assign()
    with monkeypatch.context() as patch:
        patch.setenv("ALGOMARK_CACHE", str(cache))
        pool.start()
        eventually(pool.can_grade)
        with compiled.open("r+b") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(size // 2)
            file.write(bytes(size // 4))
        site.submit(student, task, RIGHT, graded=False)
        assert results() == [("done", 1, 1)]


def test_a_job_deleted_while_it_is_graded_is_passed_over(site, pool, tmp_path):
    hold = Hold(site, tmp_path)
    student, task = site.enrol(), site.assign()
    deleted, _ = (site.submit(student, task, source, graded=False) for source in (WRONG, RIGHT))
    pool.start()
    hold.worker()
    db.session.delete(deleted)
    db.session.commit()
    hold.let_go()
    assert results() == [("done", 1, 1)]
