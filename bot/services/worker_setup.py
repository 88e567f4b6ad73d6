"""What a worker process does as it starts. This module imports little, because every worker holds it in memory."""

import multiprocessing
import os
import signal
import threading


def initialise(niceness: int) -> None:
    """Lower this worker's priority, leave Ctrl+C to the bot, and exit when the bot does, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would start a thread for each core, and the coach uses none

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
