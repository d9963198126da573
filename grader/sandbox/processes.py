"""Child processes to grade in. A job that hangs or kills its process loses only its own result."""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")

TICK = 0.25  # seconds between checks of the time limit and of the order to stop; a result never waits for one
START_SECONDS = 120


class ProcessError(Exception):
    """A job has no result, and its process has been stopped."""


class Crashed(ProcessError):
    """The process died during the job."""


class TimedOut(ProcessError):
    """The job ran past its time limit."""


class Raised(ProcessError):
    """The job raised an exception. The message has its type and text, and a note has its traceback."""


class Interrupted(ProcessError):
    """The job is not at fault: there was an order to stop, or the process died before it got the job."""


class Process(Generic[T]):
    """A new Python that runs `setup` once, and then `work` for each job. One thread uses it at a time.

    It has a temporary folder of its own in `scratch`, which is deleted when it is stopped. It ends when its parent
    does. Any thread may set `stopping` to interrupt it.
    """

    def __init__(
        self,
        work: Callable[..., T],
        stopping: threading.Event,
        *,
        setup: Callable[[], None] | None = None,
        scratch: Path | None = None,
    ) -> None:
        self._work, self._stopping, self._setup, self._scratch = work, stopping, setup, scratch
        self._cleanup = ExitStack()
        self.pid: int | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def ready(self) -> bool:
        """Whether it is alive and waiting for a job. Ask only between jobs."""
        return self.pid is not None and not wait([self._pipe], 0)

    def start(self) -> None:
        """Replace the process, if there is one, and wait until `setup` has run. Raises ProcessError."""
        self.stop()
        # A spawned Python imports from the current folder first, where a student's file may be called random.py.
        os.environ["PYTHONSAFEPATH"] = "1"
        context = multiprocessing.get_context("spawn")
        folder = tempfile.mkdtemp(prefix="algomark-worker-", dir=self._scratch)
        self._cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        self._pipe, child_pipe = context.Pipe()
        self._cleanup.callback(self._pipe.close)
        child = context.Process(target=_serve, args=(child_pipe, folder, self._setup, self._work), daemon=True)
        with child_pipe:
            child.start()
        self._cleanup.callback(child.join)
        self._cleanup.callback(child.kill)
        self.pid = child.pid
        with self._stopped_on_error():
            self._receive(START_SECONDS, None)

    def run(self, *arguments: object, timeout: float, while_waiting: Callable[[], None] | None = None) -> T:
        """`work(*arguments)` in the started process. `while_waiting` is called every TICK. Raises ProcessError."""
        with self._stopped_on_error():
            try:
                self._pipe.send(arguments)
            except ConnectionError:
                raise Interrupted("The process died before it got the job.") from None
            result: T = self._receive(timeout, while_waiting)
            return result

    def stop(self) -> None:
        """Kill the process, wait for it, and delete its folder."""
        self.pid = None
        self._cleanup.close()

    @contextmanager
    def _stopped_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.stop()
            raise

    def _receive(self, timeout: float, while_waiting: Callable[[], None] | None) -> Any:
        deadline = time.monotonic() + timeout
        while not self._pipe.poll(min(TICK, timeout)):
            self._check_stopping()
            if time.monotonic() >= deadline:
                raise TimedOut(f"The process did not finish in {timeout:g} seconds.")
            if while_waiting:
                while_waiting()
        try:
            reply = self._pipe.recv()
        except (EOFError, OSError):
            self._check_stopping()  # the signal that stops the parent may have reached the child too
            raise Crashed("The process died.") from None
        if isinstance(reply, Raised):
            raise reply
        return reply

    def _check_stopping(self) -> None:
        if self._stopping.is_set():
            raise Interrupted("The process was told to stop.")


@contextmanager
def run_all(
    work: Callable[..., T], jobs: Sequence[Sequence[object]], *, workers: int, timeout: float
) -> Iterator[list[Future[T]]]:
    """A future of `work(*job)` for each job. Leaving the block stops whatever is still running.

    `timeout` is in seconds for each job, and does not count the start of a process.
    """
    stopping = threading.Event()
    idle: SimpleQueue[Process[T]] = SimpleQueue()

    def run(job: Sequence[object]) -> T:
        process = idle.get()
        try:
            if not process.ready:
                process.start()
            return process.run(*job, timeout=timeout)
        finally:
            idle.put(process)

    with ExitStack() as cleanup:
        for _ in range(min(workers, len(jobs))):
            idle.put(cleanup.enter_context(Process(work, stopping)))
        threads = ThreadPoolExecutor(workers)
        cleanup.callback(threads.shutdown, cancel_futures=True)
        cleanup.callback(stopping.set)
        yield [threads.submit(run, job) for job in jobs]


def _serve(pipe: Connection, folder: str, setup: Callable[[], None] | None, work: Callable[..., object]) -> None:
    """The child's whole life. Its first reply says that it is ready."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process of the group; the parent decides
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    tempfile.tempdir = folder
    with suppress(EOFError, ConnectionError):
        pipe.send(_outcome(setup) if setup else None)
        while True:
            pipe.send(_outcome(work, *pipe.recv()))


def _outcome(function: Callable[..., object], *arguments: object) -> object:
    """An exception is sent as text, because the parent may be unable to import its class."""
    try:
        return function(*arguments)
    except Exception as error:
        raised = Raised(f"{type(error).__name__}: {error}")
        raised.add_note(traceback.format_exc())
        return raised


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
