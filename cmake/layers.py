#!/usr/bin/env python3
"""Fails if a source includes a header of a folder that its own folder may not depend on.

Each list below gives the folders of one part of the tree from the bottom up. A folder may use those before it in its
list, so the folders have no cycle. `retrace` and `gui` may also use all of `core`, and never each other.
"""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

LAYERS = {
    "core": ["base", "trace", "gl", "run", "analysis", "formats", "session"],
    "retrace": ["gpu", "capture", "record", "platform", "decode", "replay", "timing", "state", "inspect", "jobs",
                "serve", "cli"],
    "gui": ["common", "document", "timeline", "charts", "tables", "compare", "loop", "explain", "draw",
            "inspector", "dialogs", "window"],
}


def usable_from(part: str, folder: str) -> set[str]:
    """The folders whose headers may be included. A file directly in its part, such as main.cpp, is above them all."""
    layers = LAYERS[part]
    below = layers[:layers.index(folder) + 1] if folder else layers
    return {f"{part}/{layer}" for layer in below} | {f"core/{layer}" for layer in LAYERS["core"] if part != "core"}


def faults_in(source: Path) -> list[str]:
    part, _, folder = str(source.parent.relative_to(ROOT)).partition("/")
    if folder and folder not in LAYERS[part]:
        return [f"{source.relative_to(ROOT)}: its folder is not listed in cmake/layers.py"]
    # The pattern also finds the includes that a generator writes.
    included = re.findall(r'#include "((?:core|retrace|gui|tests)/\w+)/', source.read_text())
    return [f"{source.relative_to(ROOT)}: may not use {other}"
            for other in sorted(set(included) - usable_from(part, folder))]


def main() -> int:
    sources = [path for part in LAYERS for path in (ROOT / part).rglob("*") if path.suffix in (".h", ".cpp", ".py")]
    faults = [fault for source in sorted(sources) for fault in faults_in(source)]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
