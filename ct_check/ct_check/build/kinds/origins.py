"""Says how a build's code was made, which may be in several ways."""

from collections.abc import Sequence
from pathlib import Path

from ct_check.binary.producers import producers
from ct_check.build.kinds.protocol import Origin
from ct_check.build.toolchain import Toolchain
from ct_check.model.arch import Arch
from ct_check.targets.target import Recipe

_MOST_NAMED = 3


def of_sources(recipe: Recipe, tools: Toolchain) -> Origin:
    flags = [*recipe.cflags, *(f"-D{define}" for define in recipe.defines)]
    return Origin(" ".join([tools.name, *recipe.cflags]), tools.version, flags)


def of_prebuilt(file: Path, arch: Arch) -> Origin:
    """Such as "k.o (gcc -O0)", as far as the file says."""
    found = producers(file, arch)
    names = list(dict.fromkeys(each.name for each in found))
    shown = ", ".join([*names[:_MOST_NAMED], *["..."] * (len(names) > _MOST_NAMED)])
    return Origin(
        f"{file.name} ({shown})" if shown else file.name,
        "; ".join(dict.fromkeys(each.version for each in found)) or None,
        list(dict.fromkeys(flag for each in found for flag in each.flags)),
    )


def of_build_command(recipe: Recipe, tools: Toolchain, file: Path) -> Origin:
    """The command may ignore the compiler and the flags that it is offered."""
    offered = of_sources(recipe, tools)
    levels = [flag for flag in recipe.cflags if flag.startswith("-O")][-1:] or ["-O0"]
    asked = "clang" if tools.is_clang else "gcc"
    found = {each.name for each in producers(file, tools.arch)}
    is_offered = any("{cflags}" in word for word in recipe.build_command)
    agrees = found <= {asked, f"{asked} {levels[0]}"} if found else is_offered
    if agrees and is_offered:
        return offered
    actual = of_prebuilt(file, tools.arch)
    # The builds of a sweep must have different names.
    name = f"{actual.name}, asked for {offered.name}" if recipe.has_cflags else actual.name
    return Origin(name, actual.compiler, actual.flags)


def joined(origins: Sequence[Origin]) -> Origin:
    distinct = list({origin.name: origin for origin in origins}.values())
    compilers = dict.fromkeys(filter(None, (origin.compiler for origin in distinct)))
    return Origin(
        " + ".join(origin.name for origin in distinct),
        "; ".join(compilers) or None,
        [flag for origin in distinct for flag in origin.flags],
    )
