#!/usr/bin/env python3
"""Runs clang-tidy on every hand-written source of a build.

Nearly all of its time goes into the headers of Qt and the standard library, so the sources of one folder
are checked as one unit. Their private names must therefore differ within a folder.
"""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# These have a main() of their own, or declare GL's functions differently from GL's headers.
CHECKED_ALONE = ["test_*.cpp", "tests/apps/*.cpp", "tests/fuzz/*.cpp", "retrace/capture/wrappers.cpp"]


def check(unit: Path, sources: dict[Path, list[str]]) -> bool:
    unit.write_text("".join(f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n' for source in sources))
    flags = [flag for own in sources.values() for flag in own]
    command = ["clang-tidy-16", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(unit), "--", *flags]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(build: Path) -> int:
    units: dict[Path, dict[Path, list[str]]] = defaultdict(dict)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if build not in source.parents:
            words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
            is_alone = any(source.match(pattern) for pattern in CHECKED_ALONE)
            name = "-".join((source.with_suffix("") if is_alone else source.parent).relative_to(ROOT).parts)
            flags = [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std", "-fPI"))]
            units[build / f"tidy-{name}.cpp"][source] = flags
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, units, units.values()))) else 1


if __name__ == "__main__":
    raise SystemExit(main(Path(sys.argv[1]).resolve()))
