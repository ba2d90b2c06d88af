"""Timing the rules, with their caches emptied."""

import statistics
import sys
import time
from collections.abc import Callable


def seconds(work: Callable[[], object], runs: int, cold: bool = True) -> float:
    """The median processor time of a run."""
    times = []
    for _ in range(runs):
        if cold:
            _empty_caches()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


def heading() -> None:
    print("| Case | Quickfray | icepool | Target | Met |\n| --- | --- | --- | --- | --- |")


def against(case: str, ours: float, theirs: float, times: int) -> None:
    peer = f"{_ms(theirs)} ({theirs / ours:,.0f}×)"
    _row(case, ours, peer, f"{times}× as fast", theirs / ours >= times)


def within(case: str, ours: float, most: float, theirs: float | None = None) -> None:
    peer = f"{_ms(theirs)} ({theirs / ours:,.0f}×)" if theirs else "–"
    _row(case, ours, peer, f"under {most * 1000:,g} ms", ours < most)


def _row(case: str, ours: float, peer: str, target: str, met: bool) -> None:
    print(f"| {case} | {_ms(ours)} | {peer} | {target} | {'yes' if met else 'NO'} |")


def _ms(time_taken: float) -> str:
    return f"{time_taken * 1000:,.{3 if time_taken < 0.01 else 1}f} ms"


def _empty_caches() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith("combat."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear"):
                    member.cache_clear()
