import os
import threading
from pathlib import Path

import psutil
import pytest

from grader.sandbox.processes import Crashed, Interrupted, Process, Raised, TimedOut, run_all

PID = "__import__('os').getpid()"
HANG = "__import__('time').sleep(600)"


def test_a_job_that_fails_loses_only_its_own_result():
    jobs = [("__import__('os')._exit(9)",), ("1 + 1",), (HANG,), ("1 / 0",), (PID,), (PID,)]
    with run_all(eval, jobs, workers=1, timeout=1) as futures:
        crashed, right, hung, raised, first, second = futures
        assert [type(each.exception()) for each in (crashed, hung, raised)] == [Crashed, TimedOut, Raised]
        assert str(raised.exception()) == "ZeroDivisionError: division by zero"
        assert right.result() == 2
        assert first.result() == second.result() != os.getpid()


def test_leaving_stops_the_processes_and_deletes_their_files():
    jobs = [(f"{PID}, __import__('tempfile').mkstemp()[1]",), (HANG,), (HANG,)]
    with run_all(eval, jobs, workers=1, timeout=600) as futures:
        pid, file = futures[0].result()
        assert Path(file).exists()
    assert not psutil.pid_exists(pid)
    assert not Path(file).parent.exists()
    assert futures[2].cancelled()


def test_an_order_to_stop_interrupts_a_job(tmp_path):
    stopping = threading.Event()
    with Process(eval, stopping, scratch=tmp_path) as process:
        process.start()
        with pytest.raises(Interrupted):
            process.run(HANG, timeout=600, while_waiting=stopping.set)
        assert (process.ready, list(tmp_path.iterdir())) == (False, [])
