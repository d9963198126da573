"""Runs untrusted Python, and meters it. There is no other way to run a submission."""

from collections.abc import Callable
from typing import TypeVar

from grader.sandbox.runtime import Runtime

T = TypeVar("T")


def prepare(name: str = "wasm") -> Runtime:
    """The runtime, ready to start instances. The first use on a machine compiles it. Raises SandboxError."""
    if name == "numpy":
        from grader.sandbox.native import client

        return client.runtime()
    from grader.sandbox import wasm

    return wasm.runtime()


def with_guests(work: Callable[[], T]) -> T:
    """Do `work`, which may start instances."""
    from grader.sandbox import wasm

    return wasm.on_deep_stack(work)
