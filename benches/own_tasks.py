"""The benchmark's rows for teachers' own tasks."""

import random
import shutil
import tempfile
import zipfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import xlsxwriter
from timing import ONE_CORE, ROUNDS, peak, report, report_growth, run, timed


def write_scores(path: Path, rows: int, ranked_rows: int) -> Path:
    """Totals, ranks and shares, with a colour scale. Fewer ranked rows make the ranks wrong."""
    chance = random.Random(rows)
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["Code", "Theory", "Practice", "Total", "Rank", "Share"])
        for row in range(2, rows + 2):
            data = [f"P{row}", chance.randint(0, 500), chance.randint(0, 500)]
            rank = f"=RANK(D{row},D$2:D${ranked_rows + 1})"
            sheet.write_row(row - 1, 0, [*data, f"=B{row}+C{row}", rank, f"=D{row}/SUM(D:D)"])
        sheet.conditional_format(1, 3, rows, 3, {"type": "3_color_scale"})
    return path


def check(binary: Path, task: Path, work: Path) -> list[object]:
    """Into a new folder, so that no earlier result is reused."""
    return [binary, "check", task, work, "-o", tempfile.mkdtemp(dir=task.parent)]


def long_tables(binary: Path, folder: Path) -> None:
    def medians(rows: int) -> list[list[float]]:
        """The seconds and the megabytes of `learn`, and of `check` on a work with one fault."""
        solved = write_scores(folder / f"solved-{rows}.xlsx", rows, rows)
        work = write_scores(folder / f"work-{rows}.xlsx", rows, rows - 1)
        task = folder / f"task-{rows}"
        learn = [binary, "learn", solved, "-o", task, "--force"]
        runs = (
            [peak(learn, ONE_CORE) for _ in range(ROUNDS)],
            [peak(check(binary, task, work), ONE_CORE) for _ in range(ROUNDS)],
        )
        return [list(map(median, zip(*each, strict=True))) for each in runs]

    for name, small, large in zip(("learn", "check"), medians(1000), medians(10_000), strict=True):
        work = f"{name} of 10,000 rows; of 1,000"
        report_growth(work, small[0], large[0], "s", 15)
        report_growth(work, small[1], large[1], "MB", 10)


def write_pages(path: Path, pages: int) -> Path:
    """The sample document, after so many more pages of a heading, prose and a table."""
    chance = random.Random(pages)

    def paragraph(style: str, count: int) -> str:
        words = " ".join("".join(chance.choices("абвгдежзиклмнопр", k=6)) for _ in range(count))
        return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{words}</w:t></w:r></w:p>'

    def page() -> str:
        prose = "".join(paragraph("BodyText", 50) for _ in range(6))
        cells = (f"<w:tc>{paragraph('Normal', 1)}</w:tc>" * 4 for _ in range(4))
        rows = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
        return f"{paragraph('Heading1', 4)}{prose}<w:tbl>{rows}</w:tbl>"

    body = "<w:body>" + "".join(page() for _ in range(pages))
    sample = Path(__file__).parents[1] / "samples/garden.docx"
    with zipfile.ZipFile(sample) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<w:body>", body.encode()))
    return path


def long_documents(binary: Path, folder: Path) -> None:
    def medians(pages: int) -> list[float]:
        solved, task = write_pages(folder / f"{pages}.docx", pages), folder / f"pages-{pages}"
        learn = [binary, "learn", solved, "-o", task, "--force"]
        without_pdf = ONE_CORE | {"LUDOFFICE_SOFFICE": "none"}
        learning = median(run(learn, without_pdf) for _ in range(ROUNDS))
        return [learning, median(run(check(binary, task, solved), ONE_CORE) for _ in range(ROUNDS))]

    for name, small, large in zip(("learn", "check"), medians(30), medians(300), strict=True):
        report_growth(f"{name} of 300 pages; of 30", small * 1000, large * 1000, "ms", 12)


def real_class(binary: Path, office: Any, source: Path, folder: Path) -> None:
    def in_calc(path: Path) -> None:
        document = office.open(path)
        document.calculateAll()
        document.close(True)

    task = folder / "class-task"
    learn = [binary, "learn", source / "solved.xlsx", "-o", task, "--force"]
    learning = median(run(learn, ONE_CORE) for _ in range(ROUNDS))
    pairs = []
    for work in sorted((source / "works").iterdir()):
        copy = Path(shutil.copyfile(work, folder / "class-work.xlsx"))
        commands = (check(binary, task, copy) for _ in range(ROUNDS))
        rounds = [(run(command, ONE_CORE), timed(partial(in_calc, copy))) for command in commands]
        pairs.append(list(map(median, zip(*rounds, strict=True))))
    ours, theirs = map(median, zip(*pairs, strict=True))
    report("check of a class's work; Calc recalculating it", ours, theirs, 1)
    ours_worst, theirs_worst = max(pairs, key=lambda pair: pair[0] / pair[1])
    report("the same, for the work with the lowest ratio", ours_worst, theirs_worst, 1)
    report_growth("learn of its solution; check of a work", ours, learning, "s", 10)
