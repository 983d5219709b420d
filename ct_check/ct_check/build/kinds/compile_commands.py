"""A project that is known by its compile_commands.json."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from ct_check.build.kinds.c_project import database, project
from ct_check.build.kinds.c_project.entry import Entry
from ct_check.build.kinds.protocol import Made, Setting, Sweeps
from ct_check.host import cache
from ct_check.model.errors import UsageError


class CompileCommands:
    names: Sequence[str] = (database.FILE_NAME,)
    sweeps: Sweeps = "compilers"

    def takes(self, path: Path) -> bool:
        return path.name.endswith(database.FILE_NAME)

    def make(self, path: Path, setting: Setting, folder: Path) -> Made:
        entries = database.read(path, setting)
        if within := setting.recipe.within:
            entries = [replace(entry, is_searched=_is_within(entry, within)) for entry in entries]
            if not any(entry.is_searched for entry in entries):
                raise UsageError(f"no file or object in {path.name} matches --within {within}")
        identity = path, setting.toolchain, setting.recipe.given_cflags
        with cache.build_folder("commands", *identity) as kept:
            made, _ = project.build([entries], setting, kept, folder, database.FILE_NAME)
        return made


def _is_within(entry: Entry, pattern: str) -> bool:
    """Whether the pattern matches whole parts of the path of its source or its object."""
    paths = (f"/{path}/" for path in (entry.command.source, entry.output))
    return any(fnmatchcase(path, f"*/{pattern.strip('/')}/*") for path in paths)


KIND = CompileCommands()
