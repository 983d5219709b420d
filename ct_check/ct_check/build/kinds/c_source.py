"""A file of C, C++ or assembly."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ct_check.build import marking
from ct_check.build.kinds.protocol import Made, Setting, Sweeps
from ct_check.build.units import C_SUFFIXES, CPP_SUFFIXES, Command, compile_unit, for_language


class CSource:
    names: Sequence[str] = (".c", ".S", ".cpp")
    sweeps: Sweeps = "compilers"

    def takes(self, path: Path) -> bool:
        return path.suffix in (*C_SUFFIXES, *CPP_SUFFIXES)

    def make(self, path: Path, setting: Setting, folder: Path) -> Made:
        is_cpp = path.suffix in CPP_SUFFIXES
        flags = for_language(setting.flags, is_cpp=is_cpp)
        command = Command(path, setting.toolchain, flags, setting.recipe.folder, is_cpp)
        unit = compile_unit(command, folder)
        if setting.recipe.written_for == "taint" and (more := marking.compile_flags(unit.sources)):
            unit = compile_unit(replace(command, flags=(*more, *flags)), folder)
        return Made([unit.object], unit.sources, [unit])


KIND = CSource()
