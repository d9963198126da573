"""The component as native code: compiled once for each machine and build, into the user's cache."""

import os
import platform
import sys
import time
import zlib
from pathlib import Path

import wasmtime
from wasmtime import _ffi
from wasmtime.component import Component

from grader.errors import SandboxError

COMPONENT = Path(__file__).with_name("python.wasm")
STACK = 32 << 20  # freeing a long linked list recurses in C
THREAD_STACK = STACK + (4 << 20)

_SYSTEMS = {"linux": "unknown-linux-gnu", "darwin": "apple-darwin", "win32": "pc-windows-msvc"}
_MACHINES = {"amd64": "x86_64", "arm64": "aarch64"}
_UNUSED_FOR = 30 * 24 * 3600


def new_engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.consume_fuel = True
    config.max_wasm_stack = STACK
    _ffi.wasmtime_config_async_stack_size_set(config.ptr(), THREAD_STACK)
    if sys.platform == "darwin":
        config.macos_use_mach_ports = False
    if sys.platform in _SYSTEMS:  # naming the target keeps this CPU's own features out of the file
        machine = platform.machine().lower()
        config.target = f"{_MACHINES.get(machine, machine)}-{_SYSTEMS[sys.platform]}"
    return wasmtime.Engine(config)


def build_name() -> str:
    """The hash that the build writes at the end of the component."""
    if not COMPONENT.is_file():
        raise SandboxError(f"{COMPONENT} is missing. Install Algomark again with pip, which builds it.")
    with COMPONENT.open("rb") as file:
        file.seek(-12, os.SEEK_END)
        return file.read().decode(errors="replace")


def cache_folder() -> Path:
    """What is in it runs as native code, so nobody else may be able to write there."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("ALGOMARK_CACHE") or user_cache_path("algomark", appauthor=False))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except OSError as error:
        raise SandboxError(f"Cannot make the cache {folder}: {error.strerror}. Set ALGOMARK_CACHE.") from error
    if sys.platform != "win32" and (status.st_uid != os.geteuid() or status.st_mode & 0o022):
        raise SandboxError(f"Others can write to the cache {folder}. Set ALGOMARK_CACHE to a folder of your own.")
    return folder


def load(engine: wasmtime.Engine, build: str) -> Component:
    folder = cache_folder()
    if component := _cached(engine, folder, build):
        return component
    from filelock import FileLock

    with FileLock(folder / "compile.lock"):
        if not (component := _cached(engine, folder, build)):
            _compile_in_child(folder, build)
            component = _cached(engine, folder, build)
    if not component:
        raise SandboxError(f"The sandbox compiled into {folder} does not load on this machine.")
    return component


def _cached(engine: wasmtime.Engine, folder: Path, build: str) -> Component | None:
    """wasmtime checks a file's header but trusts its code, so the name carries a checksum."""
    for path in folder.glob(f"{build}-*.cwasm"):
        try:
            if path.stem == f"{build}-{_checksum(path)}":
                return Component.deserialize_file(engine, str(path))
        except (OSError, ValueError, wasmtime.WasmtimeError):
            continue
    return None


def _checksum(path: Path) -> str:
    import mmap

    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return f"{zlib.crc32(content):08x}"


def _compile_in_child(folder: Path, build: str) -> None:
    """Compiling takes about 450 MB, which a long-lived process would keep."""
    import subprocess

    print("Compiling the sandbox for this machine. This happens once and takes a few seconds.", file=sys.stderr)
    child = subprocess.run([sys.executable, "-P", "-m", __name__, str(folder), build], capture_output=True, text=True)
    if child.returncode:
        cause = child.stderr.strip().rpartition("\n")[2] or f"exit status {child.returncode}"
        raise SandboxError(f"Compiling the sandbox into {folder} failed: {cause}")


def _compile(folder: Path, build: str) -> None:
    for old in folder.glob("*.cwasm"):
        if old.name.startswith(build) or old.stat().st_atime < time.time() - _UNUSED_FOR:
            old.unlink()
    part = folder / "compiling.part"
    part.write_bytes(Component.from_file(new_engine(), COMPONENT).serialize())
    part.replace(folder / f"{build}-{_checksum(part)}.cwasm")


if __name__ == "__main__":
    _compile(Path(sys.argv[1]), sys.argv[2])
