"""Times ludoffice beside its peers, in one run on one machine. See docs/performance.md."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests/office"))

import own_tasks
from office import Office
from timing import ONE_CORE, ROUNDS, cost, in_turns, peak, report, report_growth, run, timed

GRID = "C5:K13"
CELLS = [f"{column}{row}" for row in range(5, 14) for column in "CDEFGHIJK"]
SUBMISSIONS = sorted((ROOT / "tests/fixtures/submissions/sudoku").glob("*.xlsx"))
FAULTS = ROOT / "tests/fixtures/faults"
GAMES = ["sudoku", "fifteen", "minesweeper", "millionaire", "football"]
FIRST_RELEASE = "c7e46ef"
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


def play(binary: Path, office: Any, folder: Path) -> None:
    chance = random.Random(1)
    moves = [(chance.choice(CELLS), chance.randint(1, 9)) for _ in range(500)]
    copy = folder / "played.xlsx"
    run([binary, "make", "sudoku", "--seed", 1, "-o", copy])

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


def sudokus(folder: Path, count: int) -> Path:
    works = folder / f"works-{count}"
    works.mkdir(exist_ok=True)
    for index in range(count):
        shutil.copyfile(SUBMISSIONS[index % len(SUBMISSIONS)], works / f"{index}.xlsx")
    return works


def one_sudoku(binary: Path, office: Any, folder: Path) -> None:
    works = sudokus(folder, 100)

    def take_turns() -> tuple[float, float]:
        results = tempfile.mkdtemp(dir=folder)
        ours = run([binary, "check", "sudoku", works, "-o", results], ONE_CORE)
        return ours, timed(lambda: [office.open(path).close(True) for path in works.iterdir()])

    ours, theirs = map(median, zip(*[take_turns() for _ in range(ROUNDS)], strict=True))
    report("check of one Sudoku; Calc opening it", ours / 100, theirs / 100, 4)


def solution(binary: Path, game: str, folder: Path) -> tuple[Path, Path]:
    """A game's task file, and the jury's solution to it."""
    jury = Path(tempfile.mkdtemp(dir=folder)) / "jury"
    run([binary, "pack", game, "--seed", 1, "-o", jury.parent])
    return jury / "task.toml", next(jury.glob("*-solution.*"))


def beside_first_release(binary: Path, released: Path, folder: Path) -> None:
    decks = FAULTS / "games/millionaire"
    task, fifteen = solution(released, "fifteen", folder)
    (copies := folder / "fifteens").mkdir()
    for index in range(20):
        shutil.copyfile(fifteen, copies / f"{index}.docx")
    cases = {
        "the Fifteen solution": (task, fifteen),
        "20 copies of it": (task, copies),
        "the First Million solution": solution(released, "millionaire", folder),
        "five imitation First Million decks": (decks / "task.toml", decks),
    }
    for name, case in cases.items():
        ours, theirs = in_turns([binary, "check", *case], [released, "check", *case])
        report(f"check of {name}; {FIRST_RELEASE}", ours, theirs, 3)


def any_file(binary: Path, corpus: Path, folder: Path) -> None:
    files = [*corpus.rglob("*.xls?"), *(FAULTS / "heavy").glob("*.xlsx")]
    for game in GAMES:
        task, solved = solution(binary, game, folder)
        costs = {file: cost([binary, "check", task, file]) for file in files}
        # One run each only finds the slowest few, which are then timed properly.
        slowest = sorted(files, key=costs.__getitem__)[-3:]
        usual, *seconds = in_turns(*([binary, "check", task, it] for it in [solved, *slowest]))
        worst, file = max(zip(seconds, slowest, strict=True))
        report_growth(f"{file.name} as {game}; the solution", usual, worst, "s", 60)
        most, file = max((size, file) for file, (_, size) in costs.items())
        report_growth(f"{file.name} as {game}; the limit", 500, most, "MB", 1)


def build(revision: str, folder: Path) -> tuple[Path, float]:
    """The program of a commit, and the seconds that its clean build took."""
    source = folder / revision
    subprocess.run(["git", "clone", "--quiet", "--shared", ROOT, source], check=True)
    subprocess.run(["git", "checkout", "--quiet", revision], cwd=source, check=True)
    subprocess.run(["cargo", "fetch", "--quiet"], cwd=source, check=True)
    command = ["cargo", "build", "--quiet", "--release"]
    seconds = timed(lambda: subprocess.run(command, cwd=source, check=True))
    return source / "target/release/ludoffice", seconds


def growth(binary: Path, folder: Path) -> None:
    for count in 100, 1000:
        sudokus(folder, count)

    def marking(count: int, threads: int) -> tuple[float, float]:
        """The seconds and peak megabytes, with the protocol, the report and the feedback."""
        results = tempfile.mkdtemp(dir=folder)
        command = [binary, "check", "sudoku", folder / f"works-{count}", "-o", results]
        return peak(command, {"RAYON_NUM_THREADS": str(threads)})

    # The three take turns, so that a slow spell of the machine falls on all of them.
    rounds = [(marking(100, 2), marking(1000, 2), marking(1000, 1)) for _ in range(ROUNDS)]
    hundred, thousand, one_core = (median(s for s, _ in runs) for runs in zip(*rounds, strict=True))
    small, large, _ = (median(size for _, size in runs) for runs in zip(*rounds, strict=True))
    report_growth("check of 1000; of 100", hundred, thousand, "s", 11)
    report_growth("check of 1000; of 100", small, large, "MB", 2)
    report("check of 1000 on two cores; on one", thousand, one_core, 1.7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True, help="a folder of workbooks")
    parser.add_argument("--class-works", type=Path, help="a folder with solved.xlsx and works/")
    parser.add_argument(
        "--binaries",
        type=Path,
        nargs=2,
        metavar=("OURS", "RELEASED"),
        help=f"take these instead of building HEAD and {FIRST_RELEASE}",
    )
    parser.add_argument("--only", nargs="+", metavar="PART", help="run only these parts")
    arguments = parser.parse_args()
    print("| Work; beside | Ours | Beside | Ratio | Target |\n|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as name, Office.start(Path(name) / "profile") as office:
        folder = Path(name)
        if arguments.binaries:
            binary, released = arguments.binaries
        else:
            (binary, ours), (released, theirs) = build("HEAD", folder), build(FIRST_RELEASE, folder)
            report(f"a clean release build; {FIRST_RELEASE}", ours, theirs, 1)
        # The first document pays for loading Calc itself.
        office.open(Path(shutil.copyfile(SUBMISSIONS[0], folder / "first.xlsx"))).close(True)
        parts = {
            "play": partial(play, binary, office, folder),
            "recalc": partial(recalc, binary, arguments.corpus),
            "generate": partial(generate, binary, folder),
            "sudoku": partial(one_sudoku, binary, office, folder),
            "growth": partial(growth, binary, folder),
            "released": partial(beside_first_release, binary, released, folder),
            "any-file": partial(any_file, binary, arguments.corpus, folder),
            "long-tables": partial(own_tasks.long_tables, binary, folder),
            "long-documents": partial(own_tasks.long_documents, binary, folder),
        }
        if source := arguments.class_works:
            parts["class"] = partial(own_tasks.real_class, binary, office, source, folder)
        if unknown := set(arguments.only or []) - set(parts):
            parser.error(f"no part {', '.join(unknown)}; there are {', '.join(parts)}")
        for part in arguments.only or parts:
            parts[part]()


if __name__ == "__main__":
    main()
