"""Lets quick requests run one at a time.

Threads that pass Python's lock back and forth at every query waste a tenth of the processor, and
with SQLite there is no network wait for them to fill. A slow request holds nobody up for long.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_TURN = 0.1


class Turns:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._ends = 0.0

    @contextmanager
    def take(self) -> Iterator[None]:
        mine = self._lock.acquire(timeout=max(0, self._ends - time.monotonic()))
        if mine:
            self._ends = time.monotonic() + LONGEST_TURN
        try:
            yield
        finally:
            if mine:
                self._lock.release()
