"""Keeping a web process's threads on one core, on Linux.

Only one of them can run Python at a time. Left alone, the kernel wakes each on whichever core is idle, and
the interpreter's memory has to follow it from cache to cache.
"""

import contextlib
import os
import sys
import threading
import time
from pathlib import Path

HELD_SECONDS, FREE_SECONDS = 0.5, 0.02
"""In between, the kernel may move the process to a better core."""
_PROCESSOR = 36
"""Its place in /proc/*/stat, after the name."""


def start() -> None:
    if sys.platform == "linux" and len(cores := os.sched_getaffinity(0)) > 1:
        threading.Thread(target=_keep_together, args=[cores], name="affinity", daemon=True).start()


def _keep_together(cores: set[int]) -> None:
    while True:
        core = int(Path("/proc/self/stat").read_text().rpartition(")")[2].split()[_PROCESSOR])
        _allow({core} & cores or cores)
        time.sleep(HELD_SECONDS)
        _allow(cores)
        time.sleep(FREE_SECONDS)


def _allow(cores: set[int]) -> None:
    """Hashing a password needs no interpreter, and is better off elsewhere."""
    for thread in threading.enumerate():
        if thread.native_id and not thread.name.startswith("passwords"):
            with contextlib.suppress(OSError):  # the thread has ended, or the core has been taken away
                os.sched_setaffinity(thread.native_id, cores)
