"""Reference material that lies beside the maintainers' checkout, and not in users' clones."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared(name):
    """The path of a shared file. Where it is absent the test is skipped, except under `.ci/run`."""
    path = SHARED / name
    if not path.exists():
        (pytest.fail if os.environ.get("GOLF_TEST_NEEDS_SHARED") else pytest.skip)(f"../shared/{name} is not here")
    return path
