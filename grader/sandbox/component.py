"""The WebAssembly component's main module. It runs once, at build time, and its memory is the snapshot."""

import sys
from importlib.machinery import PathFinder

import wit_world  # type: ignore[import-not-found]

from grader.sandbox.guest import library, main

library.preload()
main.install(wit_world.ask)


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def handle(self, request: str) -> str:
        if PathFinder in sys.meta_path:  # the build still needs it after this module has run
            sys.meta_path.remove(PathFinder)
            main.hide()
        return main.handle(request)
