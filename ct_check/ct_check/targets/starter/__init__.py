"""The first ct-check.toml of a folder, from what lies in it."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

import jinja2

from ct_check.targets.starter import guesses

# The first of these that is there describes the whole project.
_PROJECTS = (
    "Cargo.toml",
    "CMakeLists.txt",
    "compile_commands.json",
    "build/compile_commands.json",
    "go.mod",
)
_SOURCES = (".c", ".S", ".cc", ".cpp", ".cxx")
_HEADERS = (".h", ".hh", ".hpp", ".hxx")
_NOT_THE_CODE = ("test", "bench", "example", "fuzz", "build", "target", "third", "vendor", ".")
_MOST_FILES, _MOST_CALLS = 200, 8


def configuration(folder: Path) -> tuple[str, list[str], list[str]]:
    """Its text, and the sources and the calls that it names."""
    files = _files(folder)
    project = [folder / name for name in _PROJECTS if (folder / name).is_file()][:1]
    compiled = [file for file in files if file.suffix in _SOURCES and not guesses.has_main(file)]
    headers = [file for file in files if file.suffix in _HEADERS]
    inputs = project or compiled or headers or [file for file in files if file.suffix == ".rs"][:1]
    if inputs and (inputs[0].name == "Cargo.toml" or inputs[0].suffix == ".rs"):
        calls = [call for file in files if file.suffix == ".rs" for call in guesses.of_rust(file)]
    else:
        calls = [call for file in compiled or headers for call in guesses.of_c(file)]
    calls = list(dict.fromkeys(calls))[:_MOST_CALLS]

    def shown(paths: Sequence[Path]) -> list[str]:
        return list(dict.fromkeys(str(path.relative_to(folder)) for path in paths))

    template = jinja2.Template(
        Path(__file__).with_name("starter.toml.j2").read_text(),
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    text = template.render(
        kind=project[0].name if project else "rust" if inputs and inputs[0].suffix == ".rs" else "",
        sources=shown(inputs),
        include=shown([header.parent for header in headers if header.parent != folder]),
        calls=calls,
        toml=lambda value: json.dumps(value, ensure_ascii=False),
    )
    return text, shown(inputs), calls


def _files(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(_NOT_THE_CODE))
        paths = (Path(parent, name) for name in sorted(names) if name.isprintable())
        found += [p for p in paths if p.suffix in (*_SOURCES, *_HEADERS, ".rs") and p.is_file()]
        if len(found) >= _MOST_FILES:
            break
    return found[:_MOST_FILES]
