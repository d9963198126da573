"""Takes from the calling process everything but memory, its CPU and one socket. It needs no privilege."""

import ctypes
import errno
import os
import resource
import signal
from pathlib import Path

import seccompy

CHANNEL = 3  # the socket to the judge
MEMORY = 256 << 20  # on top of what the interpreter and numpy have mapped
CPU_SECONDS = 120  # a last limit: the judge stops a guest long before

# None of these takes a path, or names another process.
_ALLOWED = "brk mmap mprotect mremap munmap futex clock_gettime rt_sigprocmask rt_sigreturn exit exit_group"
_PR_SET_PDEATHSIG = 1
_CAPABILITY_VERSION = 0x20080522

_libc = ctypes.CDLL(None, use_errno=True)


def system_call_filter() -> seccompy.Filter:
    calls = seccompy.Filter(default=seccompy.Action.ERRNO | errno.EPERM, flags=seccompy.FilterFlag.TSYNC)
    for name in _ALLOWED.split():
        calls.allow(name)
    for name in ("read", "write"):
        calls.allow(name, args={0: CHANNEL})
    seccompy.supported()  # finds the C library, which a guest without files could not
    _ = calls.program  # compiles the filter, once for all guests
    return calls


def confine(calls: seccompy.Filter) -> None:
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    os.closerange(0, CHANNEL)
    os.closerange(CHANNEL + 1, 1024)
    limits = {"AS": mapped + MEMORY, "CPU": CPU_SECONDS, "CORE": 0, "FSIZE": 0, "NOFILE": 0, "NPROC": 0, "MEMLOCK": 0}
    for name, limit in limits.items():
        resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (limit, limit))
    no_capabilities = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    if _libc.capset(*no_capabilities) or _libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL):
        raise OSError(ctypes.get_errno(), "cannot drop capabilities")
    calls.load()
