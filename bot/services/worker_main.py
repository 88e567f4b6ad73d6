"""The program of a worker process: it reads pickled jobs from its input, and writes their outcomes to its output."""

import os
import pickle
import signal
import sys
import traceback

READY = b"The worker is ready.\n"
"""The line that comes before the first outcome. Python may have printed something else as it started."""


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then stops its workers
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would start a thread for each core, and the coach uses none
    sys.stdout.flush()
    outcomes, sys.stdout = sys.stdout.buffer, sys.stderr
    outcomes.write(READY)
    outcomes.flush()
    while True:
        job = pickle.load(sys.stdin.buffer)
        try:
            outcome: tuple[object, Exception | None] = job(), None
        except Exception as error:
            error.add_note(traceback.format_exc())
            outcome = None, error
        pickle.dump(outcome, outcomes)
        outcomes.flush()


if __name__ == "__main__":
    try:
        main(int(sys.argv[1]))
    except (EOFError, BrokenPipeError):  # the bot has died
        os._exit(0)
