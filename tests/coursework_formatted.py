"""Learns each document or deck, and counts how justly its task marks.

    tests/coursework_formatted.py LUDOFFICE SOLUTION...

A file named start beside a solution is its starter. Files named libreoffice and onlyoffice are copies
that those programs saved: what they lose is listed, for a person to read.
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import lookalikes
from coursework import Finding, losses, report, run

WANTED = {"tasks": 0.9, "look-alikes": 1.0}


def judge(program: str, solved: Path) -> list[Finding]:
    folder, start, kind = solved.parent, solved.with_stem("start"), solved.suffix
    with tempfile.TemporaryDirectory() as desk:
        task, works = Path(desk, "task"), Path(desk, "works")
        starter = ["--starter", start] if start.exists() else []
        learnt = run(program, "learn", solved, *starter, "-o", task)
        if learnt.returncode != 0:
            return [("tasks", False, f"{folder.name}: {learnt.stderr.strip()}")]
        works.mkdir()
        shutil.copy(solved, works / f"solved{kind}")
        for resaved in filter(Path.exists, map(solved.with_stem, ["libreoffice", "onlyoffice"])):
            shutil.copy(resaved, works)
        shutil.copy(task / "participants" / solved.name, works / start.name)
        for name, change in lookalikes.CHANGES.items():
            lookalikes.write(solved, works / f"{name}{kind}", change)
        checked = json.loads(run(program, "check", task, works, "--json", "--lang", "en").stdout)
    marks = {Path(work["path"]).stem: work for work in checked["submissions"]}
    full, empty = marks.pop("solved"), marks.pop("start")
    is_fair = empty["points"] == 0 and not losses(full)
    is_fair &= 5 * full["pending_points"] <= full["max_points"]
    summary = f"starter {empty['points']}, solution {full['points']}/{full['max_points']}"
    findings = [("tasks", is_fair, f"{folder.name}: {summary} {losses(full)}")]
    findings.append(("tasks of 10 to 40 criteria", 10 <= len(full["criteria"]) <= 40, ""))
    for name, work in marks.items():
        what = "look-alikes" if name in lookalikes.CHANGES else f"copies by {name}"
        remark = f"{folder.name}/{name} {work['points']}/{full['points']}: {losses(work)}"
        findings.append((what, work["points"] == full["points"], remark))
    return findings


def main() -> int:
    program, *solutions = sys.argv[1:]
    # The PDF samples would take most of the time.
    os.environ["LUDOFFICE_SOFFICE"] = "none"
    findings = [finding for path in solutions for finding in judge(program, Path(path))]
    return report(findings, WANTED)


if __name__ == "__main__":
    sys.exit(main())
