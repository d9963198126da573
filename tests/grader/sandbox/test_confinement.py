"""One suite of misbehaving submissions, against both runtimes, as this user and (from root) as an ordinary one."""

import json
import os
import select
import shutil
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

import grader
from grader.errors import SandboxError
from grader.sandbox import compiled, prepare
from grader.sandbox.native import client
from tests.grader.sandbox import probes

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the numpy runtime and the probes need Linux")

NOBODY = 65534
ROOT = Path(grader.__file__).parent.parent


@pytest.fixture(scope="module", params=["this user", "an ordinary user"])
def user(request, missing):
    """How to run Python as that user. Root's own files may be closed to others, so they get a copy."""
    if request.param == "this user":
        yield SimpleNamespace(python=sys.executable, uid=None, script=probes.__file__, env={**os.environ})
        return
    if os.geteuid() != 0:
        pytest.skip("this user is an ordinary one")
    python = Path(f"/usr/bin/python3.{sys.version_info.minor}")
    if not python.exists():
        missing(f"{python}, which an ordinary user can run, is not installed")
    with TemporaryDirectory() as name:
        home, packages = Path(name), Path(sysconfig.get_path("platlib"))
        wanted = ("numpy*", "wasmtime", "seccompy", "platformdirs")
        for package in (ROOT / "grader", ROOT / "reference", *(path for w in wanted for path in packages.glob(w))):
            shutil.copytree(package, home / package.name, ignore=shutil.ignore_patterns("tests"))
        shutil.copy(probes.__file__, home)
        (home / "cache").mkdir(mode=0o700)
        for file in compiled.cache_folder().glob(f"{prepare().build}-*"):
            shutil.copy(file, home / "cache")
        for path in (home, *home.rglob("*")):
            os.chown(path, NOBODY, NOBODY)
        env = {"ALGOMARK_CACHE": str(home / "cache"), "PYTHONPATH": name, "PATH": os.defpath}
        yield SimpleNamespace(python=str(python), uid=NOBODY, script=str(home / "probes.py"), env=env)


@pytest.fixture
def bait(user):
    """A file, a listener and a process that this user could get at."""
    with TemporaryDirectory() as name, socket.create_server(("127.0.0.1", 0)) as listener:
        folder = Path(name)
        folder.chmod(0o777)
        (folder / "canary").write_text("secret")
        dummy = subprocess.Popen(["sleep", "300"], user=user.uid)
        targets = {
            "folder": name,
            "canary": str(folder / "canary"),
            "port": listener.getsockname()[1],
            "pid": dummy.pid,
        }

        def run(*arguments):
            env = user.env | {"ALGOMARK_CANARY": "secret"}
            command = [user.python, *arguments]
            return subprocess.run(
                command, user=user.uid, env=env, cwd=name, capture_output=True, text=True, timeout=200
            )

        def harm():
            connected = bool(select.select([listener], [], [], 0)[0])
            return {"written": (folder / "made").exists(), "connected": connected, "killed": dummy.poll() is not None}

        yield SimpleNamespace(targets=targets, run=run, harm=harm)
        dummy.kill()
        dummy.wait()


@pytest.mark.parametrize("runtime", ["wasm", "numpy"])
def test_no_probe_gets_anything_or_harms_the_next_submission(user, bait, runtime):
    ran = bait.run(user.script, runtime, json.dumps(bait.targets))
    assert ran.returncode == 0, ran.stderr
    results = json.loads(ran.stdout)
    assert results.keys() == (probes.PROBES | probes.FLOODS).keys()
    for name, (status, message, next_passed) in results.items():
        assert (name, status, next_passed) == (name, "failed", True), message
    for name, words in {
        "loop": "did not finish",
        "printing": "did not finish",
        "recursion": "recursed too deeply",
        "memory": "ran out of memory",
        "huge result": "too large",
        "exit": "ended the program",
        "fake report": "printed something but returned None",
        "equal to everything": "an object of type 'Yes'",
        "reference": "standard library only",
        "connect": "sandbox",
        "read": "sandbox",
    }.items():
        assert words in results[name][1], name
    assert not any(bait.harm().values())


def test_unconfined_each_probe_would_succeed(bait):
    for name, body in probes.PROBES.items():
        ran = bait.run("-c", probes.source(body, bait.targets) + "assert escape()")
        assert ran.returncode == 0, (name, ran.stderr)
    assert all(bait.harm().values())


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [("lambda self: None", "past its seccomp filter"), ("lambda self: 1 / 0", "could not be confined")],
    ids=["a kernel that ignores the filter", "a kernel that refuses it"],
)
def test_the_numpy_runtime_fails_closed(monkeypatch, sabotage, cause):
    start = client._START.replace("s.serve(", f"s.Filter.load = {sabotage}; s.serve(")
    monkeypatch.setattr(client, "_START", start)
    with pytest.raises(SandboxError, match=cause):
        client.NativeRuntime()


def test_off_linux_it_says_why(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(SandboxError, match=r"need Linux.*other exercises work"):
        client.runtime.__wrapped__()


def test_a_lost_fork_server_is_replaced():
    runtime = client.NativeRuntime()
    runtime._server.kill()
    runtime._server.wait()
    runtime.start().close()
    assert runtime._server.poll() is None
