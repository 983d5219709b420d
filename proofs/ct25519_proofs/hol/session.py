"""`make prove-hol`: one HOL Light theorem for each multiplication and squaring."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ct25519_proofs.cache import Cache, meaning
from ct25519_proofs.hol.export import theorem_script
from ct25519_proofs.kernels.catalogue import identify
from ct_proofs.errors import ProofError
from ct_proofs.machine.library import Routine
from ct_proofs.prover import prove

RECHECKED = re.compile(r"\w+_(fe[48]?|held4)_(mul|sqr)")
LAST_THEORY = 'loads "int.ml";;'  # the rest of the core is not needed, and takes a minute to load


def recheck(routines: Sequence[Routine], cache: Cache, keep_script: Path | None) -> None:
    keys = {r: cache.key("hol", meaning(r)) for r in routines if RECHECKED.fullmatch(r.name)}
    if not keys:
        raise ProofError("there is no multiplication or squaring to check")
    theorems: dict[str, str] = {}  # by key, so that routines with the same code share one
    script = Path(__file__).with_name("replay.ml").read_text()
    for routine, key in keys.items():
        if key not in cache and key not in theorems:
            theorems[key] = f"{routine.name}_correct".upper()
            try:
                script += theorem_script(theorems[key], prove(routine, identify(routine)[1])[0])
            except ProofError as error:
                raise ProofError(f"{routine.name}: {error}") from error
    if theorems:
        if keep_script:
            keep_script.write_text(script)
        print(f"loading HOL Light for {len(theorems)} theorems", flush=True)
        require_confirmed(run_hol_light(script), list(theorems.values()))
    for routine, key in keys.items():
        cache.add(key)
        print(f"checked    {routine.name}: {theorems.get(key, 'unchanged')}")


def require_confirmed(output: str, theorems: list[str]) -> None:
    confirmed = re.findall(r"(?m)^CONFIRMED (\w+)$", output)
    if "CONTROL" in confirmed:
        raise ProofError("HOL Light confirmed a theorem under another's statement")
    if missing := [name for name in theorems if name not in confirmed]:
        errors = re.findall(r"(?m)^.*(?:Exception|Error).*$", output)[:5]
        raise ProofError("\n".join([f"HOL Light did not confirm {', '.join(missing)}", *errors]))


def run_hol_light(script: str) -> str:
    home = Path(os.environ.get("HOLLIGHT_DIR", "/usr/share/hol-light"))
    if not (home / "ocaml").exists():
        raise ProofError(f"HOL Light is not in {home}; run `scripts/setup hol`")
    core, found, _ = (home / "hol.ml").read_text().partition(LAST_THEORY)
    with TemporaryDirectory() as folder:
        Path(folder, "core.ml").write_text(core + found)
        finished = subprocess.run(
            [home / "ocaml", "-init", "core.ml"],
            input=script,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
    return finished.stdout
