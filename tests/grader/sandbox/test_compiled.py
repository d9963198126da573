import shutil
import sys

import pytest

from grader.errors import SandboxError
from grader.sandbox import compiled, prepare


def test_a_damaged_cache_is_compiled_again(tmp_path, monkeypatch, capsys):
    runtime = prepare()
    [good] = compiled.cache_folder().glob(f"{runtime.build}-*")
    monkeypatch.setenv("ALGOMARK_CACHE", str(tmp_path / "cache"))
    copy = compiled.cache_folder() / good.name
    shutil.copy(good, copy)
    with copy.open("r+b") as file:  # in the code, which wasmtime would run without a look
        file.seek(1_000_000)
        file.write(b"\xcc" * 4096)
    assert compiled.load(runtime.engine, runtime.build)
    assert "Compiling the sandbox" in capsys.readouterr().err
    [rebuilt] = compiled.cache_folder().glob("*.cwasm")
    assert b"\xcc" * 4096 not in rebuilt.read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps each user's cache private")
def test_a_cache_that_others_can_write_is_refused(tmp_path, monkeypatch):
    tmp_path.chmod(0o777)
    monkeypatch.setenv("ALGOMARK_CACHE", str(tmp_path))
    with pytest.raises(SandboxError, match="Others can write"):
        compiled.cache_folder()
