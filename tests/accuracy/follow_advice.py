#!/usr/bin/python3
"""Follows the first advice for a frame by editing the trace, and compares the real gain with the promised one.

Calls are removed with `apitrace trim`. A fragment shader is made trivial by overwriting its main function in the file.
Both traces are then looped in turn, in fresh processes and with no experiment. Needs apitrace.
"""

import argparse
import gzip
import json
import re
import statistics
import subprocess
import tempfile
from pathlib import Path

# More rounds would narrow the measurement's own noise, and take longer.
ROUNDS = 8
TURNS = 15


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, errors="replace").stdout


def remove_calls(trace: Path, calls: list[int], edited: Path) -> None:
    """A glEnd goes together with its glBegin."""
    removed, opener = set(calls), 0
    for number, name in re.findall(r"^(\d+) (?:@\d+ )?gl(Begin|End)\(", run("apitrace", "dump", trace), re.M):
        if name == "Begin":
            opener = int(number)
        elif int(number) in removed:
            removed.add(opener)
    ends = [-1, *sorted(removed), 2**31]
    kept = [f"{before + 1}-{after - 1}" for before, after in zip(ends, ends[1:]) if after - before > 1]
    run("apitrace", "trim", f"--calls={','.join(kept)}", "-o", edited, trace)


def make_shader_trivial(cli: Path, trace: Path, call: int, edited: Path) -> None:
    """The new function is padded to the old one's length, so that nothing else in the file moves."""
    source = re.split(r"^// fragment shader\n", run(cli, "shaders", trace, "--call", call), flags=re.M)[-1]
    old = source[source.rindex("void main"):source.rindex("}") + 1]
    output = re.search(r"\bout\s+(?:\w+p\s+)?vec4\s+(\w+)", source)
    name = "gl_FragColor" if "gl_FragColor" in old or not output else output[1]
    new = f"void main(){{{name}=vec4(1,0,1,1);}}".ljust(len(old.encode()))
    stream = gzip.decompress(trace.read_bytes())
    if old.encode() not in stream or len(new) > len(old.encode()):
        raise SystemExit("the shader's main function cannot be replaced in this trace")
    edited.write_bytes(gzip.compress(stream.replace(old.encode(), new.encode()), 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="framelane-cli")
    parser.add_argument("trace", type=Path)
    parser.add_argument("frame", type=int)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        original, edited = Path(folder, "original.trace"), Path(folder, "edited.trace")
        run("apitrace", "repack", "--zlib", options.trace, original)
        advice = json.loads(run(options.cli, "explain", original, "--frame", options.frame, "--json"))["advice"][0]
        print(advice["text"], flush=True)
        if advice["gain"]["change"] == "disable":
            remove_calls(original, advice["calls"], edited)
        else:
            make_shader_trivial(options.cli, original, advice["calls"][-1], edited)

        def time_of(trace: Path) -> float:
            output = run(options.cli, "loop", trace, "--frame", options.frame, "--iterations", TURNS, "--json")
            return float(json.loads(output)["frame_time"]["median_ns"]) / 1e6

        gains = sorted(time_of(original) - time_of(edited) for _ in range(ROUNDS))
    print(f"promised {advice['gain']['saved_ns'] / 1e6:.3f} ms ±{advice['gain']['margin_ns'] / 1e6:.3f}; "
          f"measured {statistics.median(gains):.3f} ms, with half of the rounds from {gains[2]:.3f} to {gains[-3]:.3f}")


if __name__ == "__main__":
    main()
