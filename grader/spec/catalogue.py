"""Finding exercises on disk. Nothing here runs their code."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from grader.errors import UsageError


@dataclass(frozen=True)
class Unit:
    """A folder with a `lesson.md`, exercises, or both."""

    folder: Path
    title: str
    lesson: str  # Markdown without its title; empty if there is none
    exercises: list[Path]


def slug_of(folder: Path) -> str:
    return folder.resolve().name.replace("_", "-")


def split_title(markdown: str) -> tuple[str, str]:
    """A leading `# Title` line, or "", and the rest."""
    first, _, rest = markdown.lstrip().partition("\n")
    return (first[2:].strip(), rest.lstrip()) if first.startswith("# ") else ("", markdown)


def builtin_roots() -> list[Path]:
    """The folders of the installed packages that offer exercises."""
    from importlib.metadata import entry_points

    specs = (find_spec(entry.module) for entry in entry_points(group="algomark.exercises"))
    return [Path(spec.origin).parent for spec in specs if spec and spec.origin]


def exercise_folders(root: Path) -> list[Path]:
    """`root` if it is an exercise, else those one or two levels below it."""
    if (root / "exercise.py").is_file():
        return [root]
    return sorted(path.parent for depth in ("*", "*/*") for path in root.glob(f"{depth}/exercise.py"))


def units(root: Path) -> list[Unit]:
    """The units under `root`, in the order of their folders' names."""
    exercises = exercise_folders(root)
    lessons = [path for pattern in ("lesson.md", "*/lesson.md") for path in root.glob(pattern)]
    found = []
    for folder in sorted({path.parent for path in exercises + lessons}):
        lesson = folder / "lesson.md"
        title, text = split_title(lesson.read_text("utf-8-sig") if lesson in lessons else "")
        inside = [path for path in exercises if path.parent == folder]
        found.append(Unit(folder, title or folder.resolve().name, text, inside))
    return found


def builtin_folders() -> list[Path]:
    return [folder for root in builtin_roots() for folder in exercise_folders(root)]


def find_all(name: str | Path) -> list[Path]:
    """The exercises meant by a built-in's slug, an exercise's folder, or a folder of exercises."""
    local = exercise_folders(Path(name))
    if local and (isinstance(name, Path) or name != Path(name).name):
        return local
    builtin = {path.name.replace("_", "-"): path for path in builtin_folders()}
    if folder := builtin.get(str(name).lower().replace("_", "-")):
        if local and not folder.samefile(name):  # its code would run unconfined, so never guess that it is meant
            raise UsageError(
                f"{name} is both a built-in exercise and a folder here. For the built-in one, run this in another "
                f"folder. If the folder is your own exercise, write ./{name}"
            )
        return [folder]
    if local:
        return local
    if Path(name).is_dir():
        raise UsageError(f"The folder {name} has no exercise.py.")
    from difflib import get_close_matches

    guess = "".join(f" Did you mean {slug}?" for slug in get_close_matches(str(name), builtin, n=1))
    raise UsageError(f"There is no exercise called {name}.{guess} `algomark list` shows them all.")


def find(name: str | Path) -> Path:
    """The folder of one exercise."""
    first, *others = find_all(name)
    if others:
        raise UsageError(f"The folder {name} holds several exercises. Name one, such as {first}.")
    return first
