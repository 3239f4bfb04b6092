#!/usr/bin/env python3
"""Lists the messages of `core` and `retrace` as C++, so that the window can translate them. Those parts have no Qt.

A message is a string literal that reads as words: an Error's text, a note, or the reason for a method of timing.
Usage: engine_messages.py OUTPUT SOURCE...
"""

import re
import sys
from pathlib import Path

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
# Comments and characters are matched too, so that a quotation mark in one does not start a literal.
TOKEN = re.compile(rf"//.*|'(?:[^'\\\n]|\\.)'|((?:{LITERAL}\s*)+)")
WORDS = re.compile(r"[A-Za-z']+,? [A-Za-z']+,? [a-z']+|^(it|cannot|has|is|no|the|an?) [a-z{]")
NOT_FOR_PEOPLE = re.compile(r"\bvec[234]\b|precision |void main|^#|^//")


def messages_in(source: Path) -> list[str]:
    runs = [match[1] for match in TOKEN.finditer(source.read_text()) if match[1]]
    texts = ["".join(part[1:-1] for part in re.findall(LITERAL, run)) for run in runs]
    return [text for text in texts if WORDS.search(text) and not NOT_FOR_PEOPLE.search(text)]


def main() -> None:
    messages = sorted({message for name in sys.argv[2:] for message in messages_in(Path(name))})
    rows = "".join(f'    QT_TRANSLATE_NOOP("Engine", "{message}"),\n' for message in messages)
    Path(sys.argv[1]).write_text(f"constexpr const char* engineMessages[] = {{\n{rows}}};\n")


if __name__ == "__main__":
    main()
