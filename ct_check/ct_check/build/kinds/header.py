"""A header of C or C++, whose inline functions are checked by name."""

from collections.abc import Sequence
from pathlib import Path

from ct_check.build.kinds.protocol import Made, Setting, Sweeps
from ct_check.build.locating import called_names
from ct_check.build.units import Command, Unit, compile_unit, for_language
from ct_check.model.errors import UsageError
from ct_check.targets.names import is_qualified


class Header:
    names: Sequence[str] = (".h", ".hpp")
    sweeps: Sweeps = "compilers"

    def takes(self, path: Path) -> bool:
        return path.suffix in (".h", ".hh", ".hpp", ".hxx")

    def make(self, path: Path, setting: Setting, folder: Path) -> Made:
        def compiled(*, is_cpp: bool) -> Unit:
            flags = for_language(setting.flags, is_cpp=is_cpp)
            command = Command(path, setting.toolchain, flags, setting.recipe.folder, is_cpp)
            return compile_unit(command, folder, last_lines="")

        is_cpp = path.suffix != ".h" or any(map(is_qualified, called_names(setting.layouts)))
        try:
            unit = compiled(is_cpp=is_cpp)
        except UsageError as first:
            try:  # a .h can be either
                unit = compiled(is_cpp=not is_cpp)
            except UsageError:
                raise first from None
        return Made([unit.object], unit.sources, [unit])


KIND = Header()
