"""Clocks, and the rows of the benchmark's table."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence

ONE_CORE = {"RAYON_NUM_THREADS": "1"}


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


def peak(command: Sequence[object], env: dict[str, str] | None = None) -> tuple[float, float]:
    """The seconds that a command takes, and its peak megabytes."""
    with tempfile.NamedTemporaryFile("r") as file:
        seconds = run(["/usr/bin/time", "-f", "%M", "-o", file.name, *command], env)
        return seconds, int(file.read().split()[-1]) / 1024


def report(work: str, ours: float, theirs: float, target: float) -> None:
    ratio = theirs / ours
    verdict = "met" if ratio >= target else "SHORT"
    print(f"| {work} | {ours:.3f} s | {theirs:.3f} s | {ratio:.1f} | ≥ {target}: {verdict} |")


def report_growth(work: str, small: float, large: float, unit: str, limit: float) -> None:
    ratio = large / small
    verdict = "met" if ratio <= limit else "SHORT"
    print(f"| {work} | {large:.1f} {unit} | {small:.1f} {unit} | {ratio:.2f} ", end="")
    print(f"| ≤ {limit}: {verdict} |")
