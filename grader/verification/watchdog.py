"""Interrupts an exercise's own code when it does not return, so that its author learns the line."""

import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from grader.errors import ExerciseError

LIMIT = 20  # seconds of CPU for one call


class _Endless(ExerciseError):
    def __str__(self) -> str:
        return "This was still running when it was stopped. Is there a loop that never ends?"


@contextmanager
def watching(folder: str, limit: float = LIMIT) -> Iterator[None]:
    """Raise an ExerciseError inside any call into the files under `folder` that outlasts `limit`."""
    done = threading.Event()

    def watch() -> None:
        since: dict[tuple[int, FrameType], float] = {}
        while not done.wait(limit / 20):
            now = time.process_time()
            since = {call: since.get(call, now) for call in _calls(folder)}
            for thread, frame in [call for call, start in since.items() if now - start > limit]:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(_Endless))
                del since[thread, frame]

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _calls(folder: str) -> Iterator[tuple[int, FrameType]]:
    """Each thread that is running those files, with its outermost frame in them."""
    for thread, innermost in sys._current_frames().items():
        inside = [frame for frame, _ in traceback.walk_stack(innermost) if frame.f_code.co_filename.startswith(folder)]
        if inside:
            yield thread, inside[-1]
