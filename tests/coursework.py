"""Learns every pair in a folder of coursework, and counts how justly each task marks.

    tests/coursework.py LUDOFFICE FOLDER [NAME...]

FOLDER has a folder for each task, with start.xlsx, solved.xlsx and other accepted solutions as
other-N.xlsx. Tasks named BOOK-NN share a starter, so one's solution is a wrong answer to another.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

WANTED = {"tasks": 0.9, "other solutions": 0.75, "siblings' solutions": 0.9}
FINAL = "other solutions that need no person"

Work = dict[str, Any]
# What is counted, whether it came out right, and what to say if not.
Finding = tuple[str, bool, str]


def run(*command: object) -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def losses(work: Work) -> str:
    failed = (it for it in work["criteria"] if it["verdict"] == "fail")
    return "; ".join(f"{it['id']}: {it['reason']}" for it in failed)


def siblings(folder: Path) -> list[Path]:
    book = re.fullmatch(r"(\w+)-\d\d", folder.name)
    others = folder.parent.glob(f"{book[1]}-[0-9][0-9]") if book else []
    return sorted(other / "solved.xlsx" for other in others if other != folder)


def judge(program: str, folder: Path) -> list[Finding]:
    start, solved = folder / "start.xlsx", folder / "solved.xlsx"
    others = sorted(folder.glob("other-*.xlsx"))
    with tempfile.TemporaryDirectory() as desk:
        learnt = run(program, "learn", solved, "--starter", start, "-o", f"{desk}/task")
        if learnt.returncode != 0:
            refusal = f"{folder.name}: {learnt.stderr.strip()}"
            unmarked = [("other solutions", False, refusal), (FINAL, False, "")]
            return [("tasks", False, refusal), *unmarked * len(others)]
        works = [start, solved, *others, *siblings(folder)]
        Path(desk, "works").mkdir()
        for number, path in enumerate(works):
            Path(desk, "works", f"{number:02}.xlsx").write_bytes(path.read_bytes())
        check = ["check", f"{desk}/task", f"{desk}/works"]
        checked = json.loads(run(program, *check, "--json", "--lang", "en").stdout)
    marks = dict(zip(works, sorted(checked["submissions"], key=lambda it: it["path"]), strict=True))
    full = marks[solved]
    is_fair = marks[start]["points"] == 0 and not losses(full)
    is_fair &= 5 * full["pending_points"] <= full["max_points"]
    summary = f"starter {marks[start]['points']}, solution {full['points']}/{full['max_points']}"
    findings = [("tasks", is_fair, f"{folder.name}: {summary} {losses(full)}")]
    for path in others:
        lost = losses(marks[path])
        findings.append(("other solutions", not lost, f"{folder.name}/{path.name}: {lost}"))
        is_final = not lost and marks[path]["points"] == full["points"]
        findings.append((FINAL, is_final, ""))
    for path in siblings(folder):
        misses = marks[path]["points"] < full["max_points"]
        findings.append(("siblings' solutions", misses, f"{folder.name} by {path.parent.name}"))
    return findings


def report(findings: list[Finding], wanted: dict[str, float]) -> int:
    """Prints the misses and the counts, and tells whether any share is too low."""
    for what, is_right, remark in findings:
        if remark and not is_right:
            print(f"{what}: {remark}")
    counted = Counter(what for what, _, _ in findings)
    right = Counter(what for what, is_right, _ in findings if is_right)
    for what, count in counted.items():
        print(f"{what}: {right[what]} of {count} ({right[what] / count:.0%})")
    return int(any(right[what] < share * counted[what] for what, share in wanted.items()))


def main() -> int:
    program, root, *names = sys.argv[1:]
    folders = [Path(root, name) for name in names] or sorted(Path(root).iterdir())
    with ThreadPoolExecutor(2) as pool:
        findings = [
            it for found in pool.map(lambda it: judge(program, it), folders) for it in found
        ]
    return report(findings, WANTED)


if __name__ == "__main__":
    sys.exit(main())
