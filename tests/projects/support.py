import json
from pathlib import Path

import ct_check
from tests.ct_check.support import marked_line

PROJECTS = Path(__file__).with_name("fixtures")


def check_all(folder, sources, targets, **settings):
    """One run on calls by name. A target is its call, or a table of keys."""
    lines = [f"sources = {json.dumps(list(map(str, sources)))}"]
    for name, target in targets.items():
        keys = {"name": name, **({"call": target} if isinstance(target, str) else target)}
        lines += ["[[target]]", *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
    config = folder / "ct-check.toml"
    config.write_text("\n".join(lines))
    return ct_check.check(config=config, **{"checkers": "symbolic", "jobs": 1, **settings})


def outcome(report, target):
    """ "clean", the places of the leaks, or else why neither."""
    results = [result for result in report.results if result.target == target]
    found = {
        (Path(each.file or "").name, each.line)
        for each in report.findings
        if each.status == "open" and any(seen.target == target for seen in each.occurrences)
    }
    problems = [each.summary for each in results if each.verdict not in ("clean", "skipped")]
    assert results
    return found or problems or "clean"


def at(path, mark):
    return {(path.name, marked_line(path, mark))}


def dates(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}
