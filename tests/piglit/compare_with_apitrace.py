#!/usr/bin/python3
"""Records programs of Debian's piglit, and compares the picture after the last draw with apitrace's.

Framelane replays apitrace's recording. With --recorder, Framelane records the program too: it must then pass as it does
unrecorded, and both tools must replay that recording to the same picture.

Needs the packages piglit, apitrace and python3-pil, and an X display: run it under `xvfb-run -s -noreset`.
"""

import argparse
import ast
import gzip
import os
import random
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops

PIGLIT = Path("/usr/lib") / sysconfig.get_config_var("MULTIARCH") / "piglit"
DRAW = re.compile(r"(\d+) (?:@\d+ )?gl(?:(?:Multi)?Draw(?!Buffer)\w*|End|Rect\w*|CallLists?|Bitmap|CopyPixels)\(")
BIND = re.compile(r"\d+ (?:@\d+ )?glBindFramebuffer\w*\(target = GL_(?:DRAW_)?FRAMEBUFFER, framebuffer = (\d+)")
# These two keep hundreds of comparisons quick, at the price of leaving out piglit's slowest and largest programs.
SECONDS_FOR_A_STEP = 4
LARGEST_TRACE = 3 << 20
# The share of pictures that must match. It leaves room for the few known misses, which docs/replay.md lists.
LEAST_SHARE_MATCHING = 0.99

DOES_NOT_PASS = "does not pass unrecorded"
TOO_LARGE = "not recorded, or too large"
CHANGED = "passes only unrecorded"


@dataclass(frozen=True)
class Test:
    """One of piglit's tests, and the command that runs it."""

    name: str
    command: list[str]


def spread_tests(seed: int) -> list[Test]:
    """All tests, shuffled, taking one from each extension or version at a time, so that no large family dominates."""
    families: dict[str, list[Test]] = defaultdict(list)
    for listing in ("opengl", "quick_shader"):
        with gzip.open(PIGLIT / "tests" / f"{listing}.xml.gz") as file:
            for test in ElementTree.parse(file).iter("Test"):
                name = test.attrib["name"]
                command = ast.literal_eval(test.findall("option[@name='command']")[0].attrib["value"])
                family = "@".join(name.split("@")[:2]) if name.startswith("spec@") else name.split("@")[0]
                families[family].append(Test(name, command))
    generator = random.Random(seed)
    for tests in families.values():
        generator.shuffle(tests)
    return [test for row in zip_longest(*families.values()) for test in row if test]


def run(*command: object) -> str:
    """Runs a command, for a limited time. Returns what it printed, followed by its errors."""
    environment = os.environ | {"PIGLIT_PLATFORM": "glx", "PIGLIT_SOURCE_DIR": str(PIGLIT)}
    done = subprocess.run(["timeout", "-s", "KILL", str(SECONDS_FOR_A_STEP), *map(str, command)], cwd=PIGLIT,
                          env=environment, capture_output=True, text=True, errors="replace")
    return done.stdout + done.stderr


def picture_in(folder: Path) -> Image.Image | None:
    files = list(folder.glob("*.png"))
    return Image.open(files[0]).convert("RGB") if files else None


def apitrace_picture(trace: Path, call: int, folder: Path) -> Image.Image | None:
    folder.mkdir()
    run("glretrace", "-b", "--headless", "--query-handling=run", "-s", f"{folder}/", "-S", call, trace)
    return picture_in(folder)


def matches(actual: Image.Image | None, expected: Image.Image) -> bool:
    """Allows a difference of one level in 255: the two tools round floating-point targets to bytes differently."""
    if actual is None or actual.size != expected.size:
        return False
    return not any(ImageChops.difference(actual, expected).point(lambda level: level > 1).tobytes())


def last_draw(trace: Path) -> tuple[int | None, bool]:
    """Returns the number of the trace's last draw, and whether apitrace's picture of that draw can be trusted.

    Until a window's first swap, apitrace draws to it at 32x32.
    """
    found: tuple[int | None, bool] = None, False
    on_window, has_swapped = True, False
    for line in run("apitrace", "dump", "--multiline=no", trace).splitlines():
        if draw := DRAW.match(line):
            found = int(draw[1]), has_swapped or not on_window
        elif bind := BIND.match(line):
            on_window = bind[1] == "0"
        has_swapped |= "SwapBuffers(" in line
    return found


def same_picture_in_framelane(cli: Path, trace: Path, call: int, expected: Image.Image) -> bool:
    folder = trace.with_name("replayed-by-framelane")
    run(cli, "replay", trace, "--calls", call, "--snapshots", folder)
    return matches(picture_in(folder), expected)


def passed(output: str) -> bool:
    return '"result": "pass"' in output


def compare(command: list[object], cli: Path, folder: Path, uses_recorder: bool) -> str:
    """Returns "match", a text that starts with "miss", or the reason why the pictures cannot be compared."""
    theirs, ours = folder / "apitrace.trace", folder / "framelane.trace"
    if uses_recorder and not passed(run(*command)):
        return DOES_NOT_PASS
    traced = run("apitrace", "trace", "-o", theirs, *command)
    if not theirs.exists() or theirs.stat().st_size > LARGEST_TRACE:
        return TOO_LARGE
    record = [cli, "record", "-o", ours, "--run", folder / "run.framelane", "--no-estimates", "--"]
    if uses_recorder and not passed(run(*record, *command)):
        return CHANGED
    if uses_recorder and (not passed(traced) or "warning: unknown function" in traced):
        return "apitrace changes the result, or leaves out calls"
    draw, is_comparable = last_draw(theirs)
    if draw is None:
        return "no draw"
    if not is_comparable:
        return "in a window's first frame"
    expected = apitrace_picture(theirs, draw, folder / "first")
    if expected is None:
        return "apitrace has no picture"
    if expected != apitrace_picture(theirs, draw, folder / "second"):
        return "apitrace differs from itself"
    if not uses_recorder:
        return "match" if same_picture_in_framelane(cli, theirs, draw, expected) else "miss"
    draw, _ = last_draw(ours)
    if draw is None or not matches(apitrace_picture(ours, draw, folder / "replayed-by-apitrace"), expected):
        return "miss in apitrace"
    return "match" if same_picture_in_framelane(cli, ours, draw, expected) else "miss in Framelane"


def judge(test: Test, options: argparse.Namespace) -> str:
    """Compares one test, and keeps its files if it is a miss."""
    with tempfile.TemporaryDirectory() as folder:
        command: list[object] = [PIGLIT / "bin" / test.command[0], *test.command[1:], "-auto", "-fbo"]
        verdict = compare(command, options.cli.resolve(), Path(folder), options.recorder)
        if verdict.startswith(("miss", CHANGED)):
            Path(folder, "command").write_text(shlex.join(map(str, command)))
            shutil.copytree(folder, options.misses / re.sub(r"[^\w.@-]", "_", test.name), dirs_exist_ok=True)
        return verdict


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="framelane-cli")
    parser.add_argument("misses", type=Path, help="a folder for the traces and pictures of misses")
    parser.add_argument("--recorder", action="store_true", help="test Framelane's recorder")
    parser.add_argument("--count", type=int, default=600, help="how many to compare")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    tests = spread_tests(options.seed)
    tally: Counter[str] = Counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        verdicts = pool.map(lambda test: judge(test, options), tests)
        for test, verdict in zip(tests, verdicts):
            tally[verdict] += 1
            print(f"{verdict}: {test.name}", flush=True)
            if sum(count for each, count in tally.items() if each.startswith(("match", "miss"))) >= options.count:
                pool.shutdown(cancel_futures=True)
                break
    print(dict(tally))
    recorded = tally.total() - tally[DOES_NOT_PASS] - tally[TOO_LARGE]
    are_unchanged = recorded - tally[CHANGED] >= LEAST_SHARE_MATCHING * recorded
    return 0 if are_unchanged and tally["match"] >= LEAST_SHARE_MATCHING * options.count else 1


if __name__ == "__main__":
    raise SystemExit(main())
