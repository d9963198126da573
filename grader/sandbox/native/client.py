"""The judge's side: starts guests, and reads their CPU time from outside."""

import atexit
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from tempfile import NamedTemporaryFile

from grader.errors import SandboxError
from grader.sandbox.guest import wire
from grader.sandbox.guest.protocol import Evaluate, Options, Reply
from grader.sandbox.native import FRAME
from grader.sandbox.runtime import LIBRARIES, QUESTION_STEPS, STEPS_A_NANOSECOND, Stopped

_GRACE = 25 * 10**6 * STEPS_A_NANOSECOND  # a clock is too rough to hold a guest to a small budget
_POLL = 0.01
_IDLE_POLLS = 50  # a guest that sleeps this long is waiting for something that will never come
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
_START = "import sys; sys.path[:] = sys.argv[2:]; import grader.sandbox.native.server as s; s.serve(int(sys.argv[1]))"

_CANARY = """
import os, _socket
def refused(attempt):
    try:
        attempt()
    except PermissionError:
        return True
attempts = [lambda: os.stat({path!r}), lambda: os.open({path!r}, 0), _socket.socket, lambda: os.kill({pid}, 0)]
attempts += [lambda: os.fork() or os._exit(0)]
all(map(refused, attempts))
"""


class NativeRuntime:
    libraries = LIBRARIES["numpy"]
    repeatable = False

    def __init__(self) -> None:
        self.build = f"python-{sys.version.split()[0]}+numpy-{version('numpy')}"
        self._launch()
        atexit.register(self._shut_down)

    def _launch(self) -> None:
        self.control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with theirs:
            paths = [str(Path(path).resolve()) for path in sys.path if path]
            self._server = subprocess.Popen(
                [sys.executable, "-sP", "-c", _START, str(theirs.fileno()), *paths],
                env=_ENVIRONMENT,
                cwd="/",
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # it ends when its socket closes, not on the terminal's signals
            )
        try:
            if not self._confines():
                raise SandboxError(_unavailable("this kernel let a test process past its seccomp filter"))
        except SandboxError:
            self._shut_down()
            raise

    def _shut_down(self) -> None:
        self.control.close()
        self._server.wait()

    def _confines(self) -> bool:
        """Whether a guest is refused a file that exists, a socket, a signal and a fork."""
        with NamedTemporaryFile() as canary:
            snippet = _CANARY.format(path=canary.name, pid=self._server.pid)
            try:
                guest = NativeInstance(self.control)
                try:
                    reply, _ = guest.request(wire.to_guest(Evaluate(snippet, [], Options(seed=0))), 10**10, str)
                finally:
                    guest.close()
            except Stopped:
                return False
        return Reply(*wire.from_guest(reply)).value is True

    def start(self) -> "NativeInstance":
        if self._server.poll() is not None:
            self._launch()
        return NativeInstance(self.control)


def _unavailable(reason: str) -> str:
    return f"Exercises that use numpy cannot be graded on this machine: {reason}. All other exercises work."


@cache
def runtime() -> NativeRuntime:
    if sys.platform != "linux":
        raise SandboxError(_unavailable("they need Linux, where seccomp can confine them"))
    return NativeRuntime()


class NativeInstance:
    def __init__(self, control: socket.socket) -> None:
        self._control = control
        self._channel, theirs = socket.socketpair()
        self._channel.settimeout(_POLL)
        self._pid = self._charged = 0
        self._limit = 10**11
        try:
            with theirs:
                socket.send_fds(control, [b"start"], [theirs.fileno()])
            self._pid = int(control.recv(32))
            problem = self._receive()[1]
        except (OSError, ValueError, Stopped):
            problem = "it did not start"
        if problem:
            self.close()
            raise SandboxError(_unavailable(f"a guest could not be confined with seccomp ({problem})"))

    def request(self, message: str, budget: int, answer: Callable[[str], str]) -> tuple[str, int]:
        self._charged, started = 0, self._steps()
        self._limit = started + budget + _GRACE
        try:
            while True:
                self._send(message)
                kind, text = self._receive()
                if kind != b"?":
                    break
                self._charged += QUESTION_STEPS
                message = answer(text)
            while self._running():  # the kernel adds up a process's time when it stops running
                os.sched_yield()
        except OSError:
            raise Stopped("crash") from None
        return text, self._steps() + self._charged - started

    def close(self) -> None:
        self._channel.close()
        pid, self._pid = self._pid, 0
        if pid:
            with suppress(OSError):  # the server has gone, and its guests with it
                self._control.send(b"%d" % pid)

    def _steps(self) -> int:
        clock = ~self._pid << 3 | 2  # as clock_getcpuclockid makes it
        return time.clock_gettime_ns(clock) * STEPS_A_NANOSECOND

    def _check_budget(self) -> None:
        if self._steps() + self._charged > self._limit:
            raise Stopped("steps")

    def _running(self) -> bool:
        self._check_budget()
        return Path(f"/proc/{self._pid}/stat").read_bytes().rpartition(b") ")[2][:1] in b"RD"

    def _patiently(self, transfer: Callable[[], int]) -> int:
        idle = 0
        while idle < _IDLE_POLLS:
            try:
                if not (count := transfer()):
                    raise Stopped("crash")
                self._check_budget()
                return count
            except TimeoutError:
                idle = 0 if self._running() else idle + 1
        raise Stopped("steps")

    def _send(self, message: str) -> None:
        unsent = memoryview(FRAME.pack(b"!", len(message)) + message.encode("latin-1"))
        while unsent:
            unsent = unsent[self._patiently(partial(self._channel.send, unsent)) :]

    def _receive(self) -> tuple[bytes, str]:
        kind, length = FRAME.unpack(self._read(FRAME.size))
        if length > wire.MAX_LENGTH:
            raise Stopped("crash")
        return kind, self._read(length).decode("latin-1")

    def _read(self, length: int) -> bytearray:
        data = bytearray(length)
        unread = memoryview(data)
        while unread:
            unread = unread[self._patiently(partial(self._channel.recv_into, unread)) :]
        return data
