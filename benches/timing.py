"""Clocks, and the rows of the benchmark's table."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from statistics import median

ROUNDS = 5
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


def cost(command: Sequence[object]) -> tuple[float, float]:
    """The processor seconds and the peak megabytes of a `check` on one core, with all it writes."""
    with tempfile.TemporaryDirectory() as results:
        words = [*map(str, command), "-o", results]
        child = subprocess.Popen(words, env=os.environ | ONE_CORE, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in (0, 1):
        sys.exit(f"{words} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def in_turns(*commands: Sequence[object]) -> list[float]:
    """The median processor seconds of each. A slow spell of the machine falls on all of them."""
    rounds = [[cost(command)[0] for command in commands] for _ in range(ROUNDS)]
    return [median(runs) for runs in zip(*rounds, strict=True)]


def report(work: str, ours: float, theirs: float, target: float) -> None:
    ratio = theirs / ours
    verdict = "met" if ratio >= target else "SHORT"
    print(f"| {work} | {ours:.3f} s | {theirs:.3f} s | {ratio:.1f} | ≥ {target}: {verdict} |")


def report_growth(work: str, small: float, large: float, unit: str, limit: float) -> None:
    ratio = large / small
    verdict = "met" if ratio <= limit else "SHORT"
    print(f"| {work} | {large:.3g} {unit} | {small:.3g} {unit} | {ratio:.2f} ", end="")
    print(f"| ≤ {limit}: {verdict} |")
