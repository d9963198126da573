"""The fork server: a clean process that has imported numpy and the guest code, and never sees a submission."""

import os
import signal
import socket
import sys
from importlib.machinery import BuiltinImporter, FrozenImporter

from seccompy import Filter

from grader.sandbox.guest import arrays, library, main
from grader.sandbox.native import FRAME, confine


def serve(descriptor: int) -> None:
    """A message with a socket asks for a guest on it, and gets its process id. A process id alone ends one."""
    control, calls = socket.socket(fileno=descriptor), confine.system_call_filter()
    library.preload()
    arrays.install()
    main.install(lambda question: _exchange(b"?", question))
    main.hide()
    sys.meta_path[:] = [BuiltinImporter, FrozenImporter]
    os.environ.clear()
    while (received := socket.recv_fds(control, 32, 1))[0]:
        message, channels, *_ = received
        if not channels:
            os.kill(int(message), signal.SIGKILL)  # unreaped until now, so the id is still that guest's
            os.waitpid(int(message), 0)
        elif child := os.fork():
            os.close(channels[0])
            control.send(b"%d" % child)
        else:
            try:
                control.close()
                os.dup2(channels[0], confine.CHANNEL)
                _be_a_guest(calls)
            finally:
                os._exit(1)


def _be_a_guest(calls: Filter) -> None:
    """The first message is empty if this process is confined, and otherwise says why it is not."""
    try:
        confine.confine(calls)
    except Exception as error:
        _exchange(b"!", ascii(error))
        return
    request = _exchange(b"!", "")
    while True:
        request = _exchange(b"!", main.handle(request))


def _exchange(kind: bytes, text: str) -> str:
    """Send the judge a reply ("!") or a question ("?"), and wait for its next message."""
    unsent = memoryview(FRAME.pack(kind, len(text)) + text.encode("latin-1"))
    while unsent:
        unsent = unsent[os.write(confine.CHANNEL, unsent) :]
    return _read(FRAME.unpack(_read(FRAME.size))[1]).decode("latin-1")


def _read(length: int) -> bytearray:
    data = bytearray()
    while len(data) < length:
        data += os.read(confine.CHANNEL, min(length - len(data), 1 << 18)) or os._exit(0)
    return data
