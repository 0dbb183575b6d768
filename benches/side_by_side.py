"""Times ludoffice beside its peers, in one run on one machine. See docs/performance.md."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests/office"))

from office import Office

GRID = "C5:K13"
CELLS = [f"{column}{row}" for row in range(5, 14) for column in "CDEFGHIJK"]
SUBMISSIONS = sorted((ROOT / "tests/fixtures/submissions/sudoku").glob("*.xlsx"))
ROUNDS = 5
ONE_CORE = {"RAYON_NUM_THREADS": "1"}
PEERS = {
    "ironcalc": "ironcalc.load_from_xlsx(path).evaluate()",
    "formualizer": "formualizer.load_workbook(path).evaluate_all()",
}
# Prints the seconds for each file that the peer can read. A crash loses that file alone.
PEER_PROGRAM = """
import os, signal, sys, time, {peer}
for path in sys.argv[1:]:
    if os.fork() == 0:
        signal.alarm(10)
        try:
            start = time.perf_counter()
            {statement}
            print("timed", time.perf_counter() - start, path, sep="\\t", flush=True)
        finally:
            os._exit(0)
    os.wait()
"""


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(command: Sequence[object], env: dict[str, str] | None = None) -> float:
    """The seconds that a command takes, with its start and its output."""
    words, env = list(map(str, command)), os.environ | (env or {})
    start = time.perf_counter()
    done = subprocess.run(words, env=env, stdout=subprocess.DEVNULL, check=False)
    seconds = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit(f"{words} failed")
    return seconds


def report(work: str, ours: float, theirs: float, target: float) -> None:
    ratio = theirs / ours
    verdict = "met" if ratio >= target else "SHORT"
    print(f"| {work} | {ours:.3f} s | {theirs:.3f} s | {ratio:.1f} | ≥ {target}: {verdict} |")


def report_growth(work: str, small: float, large: float, unit: str, limit: float) -> None:
    ratio = large / small
    verdict = "met" if ratio <= limit else "SHORT"
    print(f"| {work} | {large:.1f} {unit} | {small:.1f} {unit} | {ratio:.2f} ", end="")
    print(f"| ≤ {limit}: {verdict} |")


def play(binary: Path, office: Any, workbook: Path, folder: Path) -> None:
    chance = random.Random(1)
    moves = [(chance.choice(CELLS), chance.randint(1, 9)) for _ in range(500)]
    copy = Path(shutil.copyfile(workbook, folder / "played.xlsx"))

    def in_calc(reads_grid: bool) -> None:
        document = office.open(copy)
        sheet = document.Sheets[0]
        for cell, digit in moves:
            sheet.getCellRangeByName(cell).Value = digit
            document.calculate()
            if reads_grid:
                sheet.getCellRangeByName(GRID).getDataArray()
        document.close(True)

    def showing(area: str) -> float:
        script = folder / "script.txt"
        steps = (f"type {at} {digit}\nshow {area.format(at)}\n" for at, digit in moves)
        script.write_text("".join(steps))
        return median(run([binary, "play", copy, script, "--json"]) for _ in range(ROUNDS))

    def take_turns() -> list[float]:
        calc = [timed(partial(in_calc, reads_grid)) for reads_grid in (False, True)]
        return calc + [showing(area) for area in ("{}", GRID, "")]

    rounds = [take_turns() for _ in range(3 * ROUNDS)]
    blind, reading, cell, grid, everything = map(median, zip(*rounds, strict=True))
    report("play, showing the grid; Calc, reading it", grid, reading, 50)
    for view, ours in {"the cell": cell, "the grid": grid, "everything": everything}.items():
        report(f"play, showing {view}; Calc, reading nothing", ours, blind, 50)


def recalc(binary: Path, corpus: Path) -> None:
    books = sorted(map(str, corpus.rglob("*.xls?")))
    seconds = {}
    for peer, statement in PEERS.items():
        program = PEER_PROGRAM.format(peer=peer, statement=statement)
        command = [sys.executable, "-c", program, *books]
        done = subprocess.run(
            command, env=os.environ | ONE_CORE, capture_output=True, text=True, check=True
        )
        rows = [line.split("\t") for line in done.stdout.splitlines() if line.startswith("timed")]
        seconds[peer] = {path: float(spent) for _, spent, path in rows}
    common = [book for book in books if all(book in read for read in seconds.values())]
    ours = median(run([binary, "recalc", *common], ONE_CORE) for _ in range(ROUNDS))
    for peer, read in seconds.items():
        report(f"recalc of {len(common)}; {peer}", ours, sum(read[book] for book in common), 2)


def generate(binary: Path, folder: Path) -> None:
    options = ["--count", 1000, "--level", "expert", "--seed", 1, "-o", folder / "set.txt"]
    ours = run([binary, "make", "sudoku-set", *options], ONE_CORE)
    theirs = run(["qqwing", "--generate", 1000, "--difficulty", "expert"])
    report("1000 expert puzzles; qqwing", ours, theirs, 10)


def check(binary: Path, office: Any, folder: Path) -> None:
    for count in 100, 1000:
        (folder / f"works-{count}").mkdir()
        for index in range(count):
            work = folder / f"works-{count}/{index}.xlsx"
            shutil.copyfile(SUBMISSIONS[index % len(SUBMISSIONS)], work)

    def marking(count: int, threads: int) -> tuple[float, float]:
        """The seconds and peak megabytes, with the protocol, the report and the feedback."""
        results, peak = tempfile.mkdtemp(dir=folder), folder / "peak.txt"
        command = [binary, "check", "sudoku", folder / f"works-{count}", "-o", results]
        measured = ["/usr/bin/time", "-f", "%M", "-o", peak, *command]
        return run(measured, {"RAYON_NUM_THREADS": str(threads)}), int(peak.read_text()) / 1024

    # The three take turns, so that a slow spell of the machine falls on all of them.
    rounds = [(marking(100, 2), marking(1000, 2), marking(1000, 1)) for _ in range(ROUNDS)]
    hundred, thousand, one_core = (median(s for s, _ in runs) for runs in zip(*rounds, strict=True))
    small, large, _ = (median(size for _, size in runs) for runs in zip(*rounds, strict=True))
    works = sorted((folder / "works-1000").iterdir())
    theirs = timed(lambda: [office.open(path).close(True) for path in works])
    report("check of one Sudoku; Calc opening it", one_core / 1000, theirs / 1000, 1)
    report_growth("check of 1000; of 100", hundred, thousand, "s", 11)
    report_growth("check of 1000; of 100", small, large, "MB", 2)
    report("check of 1000 on two cores; on one", thousand, one_core, 1.7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/ludoffice")
    parser.add_argument("--sudoku", type=Path, required=True, help="the workbook to play")
    parser.add_argument("--corpus", type=Path, required=True, help="a folder of workbooks")
    arguments = parser.parse_args()
    print("| Work; beside | Ours | Beside | Ratio | Target |\n|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as name, Office.start(Path(name) / "profile") as office:
        folder = Path(name)
        # The first document pays for loading Calc itself.
        office.open(Path(shutil.copyfile(SUBMISSIONS[0], folder / "first.xlsx"))).close(True)
        play(arguments.binary, office, arguments.sudoku, folder)
        recalc(arguments.binary, arguments.corpus)
        generate(arguments.binary, folder)
        check(arguments.binary, office, folder)


if __name__ == "__main__":
    main()
