"""The flags that ct-check adds to the user's own."""

from pathlib import Path

from ct_check.build.harness import HARNESS_SOURCES
from ct_check.build.toolchain import valgrind_headers
from ct_check.host.project import root
from ct_check.targets.target import Recipe

PUBLIC_HEADERS = Path(__file__).parents[1] / "include"
# Valgrind 3.19 cannot read the DWARF 5 that clang writes.
ALWAYS = ("-gdwarf-4", "-DCT_CHECK")


def added_flags(recipe: Recipe, folder: Path) -> list[str]:
    """For a C or C++ compiler. They name a link that is made in `folder`."""
    flags = [*ALWAYS, f"-fmacro-prefix-map={root()}/="]
    flags += [f"-D{define}" for define in recipe.defines]
    flags += [f"-I{path}" for path in recipe.include]
    flags += ["-idirafter", str(PUBLIC_HEADERS), *valgrind_headers(folder)]
    if recipe.written_for == "taint":
        flags += ["-isystem", str(HARNESS_SOURCES / "program")]
    return flags
