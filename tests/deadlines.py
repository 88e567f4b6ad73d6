"""Deadlines so long that no test depends on the machine's speed. A test of a deadline sets its own.

Run as a script, this is the `golf-solitaire` command with the same long deadlines.
"""

import math
import sys

WAIT_TIMEOUT_SECONDS = 120


def lift_deadlines(patch=setattr):
    from bot.discord_ui.transport import delivery, outbox, registration, responder, time_check
    from bot.services import job_runner
    from bot.storage import database

    patch(responder, "DEADLINE", WAIT_TIMEOUT_SECONDS / 2)
    patch(job_runner, "BUSY_LOAD", math.inf)
    for module in (delivery, outbox, registration, time_check, database):
        for name in [name for name in vars(module) if name.endswith("_TIMEOUT_SECONDS")]:
            patch(module, name, WAIT_TIMEOUT_SECONDS / 4)


if __name__ == "__main__":
    del sys.path[0]  # this folder's `renderer` would hide the real one

    from bot.cli import main

    if sys.argv[1] == "run":
        lift_deadlines()
    sys.exit(main())
