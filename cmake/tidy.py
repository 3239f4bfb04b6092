#!/usr/bin/env python3
"""Runs clang-tidy on every hand-written source of a build, in the units in which the build compiles them."""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def check(entry: dict[str, str]) -> bool:
    # The other flags are GCC's, and clang does not know them all.
    words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
    flags = [word for word in words if word.startswith(("-I", "-isystem", "-D", "-std", "-fPI"))]
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy", entry["file"], "--", *flags]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main(build: Path) -> int:
    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if build not in Path(entry["file"]).parents or Path(entry["file"]).parent.name == "Unity"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, entries))) else 1


if __name__ == "__main__":
    raise SystemExit(main(Path(sys.argv[1]).resolve()))
