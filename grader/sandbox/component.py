"""The WebAssembly component's main module. It runs once, at build time, and its memory is the snapshot."""

import sys
from importlib.machinery import PathFinder

import wit_world  # type: ignore[import-not-found]

from grader.sandbox.guest import library, main

library.preload()
main.install(wit_world.ask)
_started = False


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def handle(self, request: str) -> str:
        global _started
        if not _started:  # the build still imports after this module has run
            _started = True
            sys.meta_path.remove(PathFinder)
            main.hide()
        return main.handle(request)
