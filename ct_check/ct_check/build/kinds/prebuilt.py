"""Objects, archives and shared libraries, which are linked as they are."""

import re
from collections.abc import Sequence
from pathlib import Path

from ct_check.build.kinds.protocol import Made, Setting, Sweeps


class Prebuilt:
    names: Sequence[str] = (".o", ".a", ".so")
    sweeps: Sweeps = None

    def takes(self, path: Path) -> bool:
        return bool(re.fullmatch(r".*\.(o|a|so(\.[0-9.]+)?)", path.name))

    def make(self, path: Path, setting: Setting, folder: Path) -> Made:
        return Made([path], is_prebuilt=True)


KIND = Prebuilt()
