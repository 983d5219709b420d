"""A file of Rust: one of a crate's, or by itself the library of a crate that has its name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ct_check.build.kinds import cargo
from ct_check.build.kinds.protocol import Made, Setting, Sweeps
from ct_check.build.kinds.rust.workspace import toml
from ct_check.host import cache


class RustSource:
    names: Sequence[str] = (".rs",)
    sweeps: Sweeps = "levels"

    def takes(self, path: Path) -> bool:
        return path.suffix == ".rs"

    def make(self, path: Path, setting: Setting, folder: Path) -> Made:
        for parent in path.parents:
            if parent.name == "src" and (manifest := parent.with_name("Cargo.toml")).is_file():
                return cargo.KIND.make(manifest, setting, folder)

        name = re.sub(r"^(?=\d)|[^A-Za-z0-9_]", "_", path.stem)
        tables = {
            "package": {"name": name, "version": "0.0.0", "edition": "2021"},
            "lib": {"path": str(path)},
            "features": dict.fromkeys(setting.recipe.features, ()),
            "workspace": {},
        }
        text = "".join(f"{key} = {toml(value)}\n" for key, value in tables.items())
        with cache.build_folder("rust", text) as kept:
            manifest = cache.write_if_changed(kept / "Cargo.toml", text)
        made = cargo.KIND.make(manifest, setting, folder)
        return replace(made, sources=[file for file in made.sources if file != manifest])


KIND = RustSource()
