"""The `algomark` command. Each subcommand is imported only when it is run."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from grader.errors import ExerciseError, SandboxError, UsageError
from grader.version import __version__

# As "module:function", within this package. Other packages add theirs through entry points.
COMMANDS = {
    "grade": "grade:grade",
    "list": "course:list_exercises",
    "start": "course:start",
    "doctor": "doctor:doctor",
    "batch": "batch:batch",
    "bundle": "bundle:bundle",
    "new": "new:new",
    "submit": "submit:submit",
    "verify": "verify:verify",
}


class _Fault(click.ClickException):
    exit_code = 3


class _BadUsage(click.ClickException):
    exit_code = 2


def _plugins() -> Any:
    from importlib.metadata import entry_points

    return entry_points(group="algomark.commands")


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*COMMANDS, *_plugins().names})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = None
        if cmd_name in COMMANDS:
            module, _, name = COMMANDS[cmd_name].partition(":")
            command = getattr(import_module(f"{__name__}.{module}"), name)
        elif cmd_name in (plugins := _plugins()).names:
            command = plugins[cmd_name].load()
        return command

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(50_000)  # with the next line, this saves a short run a tenth of its time
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except UsageError as error:
            raise _BadUsage(str(error)) from error
        except (ExerciseError, SandboxError) as error:
            raise _Fault(str(error)) from error
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:  # Python's own status, 1, would blame the submission
            import traceback

            raise _Fault(f"Algomark itself failed.\n{traceback.format_exc()}") from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Grade implementations of algorithms on correctness, error rate and complexity.

    Exit status: 0 all checks passed, 1 the submission failed a check, 2 bad usage, 3 a fault of the grader or
    the exercise.
    """
