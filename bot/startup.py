"""Turns each fault of the machine into the one sentence that both `run` and `doctor` give for it."""

from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path

from bot.config import SetupError
from bot.model.errors import StorageError
from bot.storage import backups, preflight
from bot.storage.database import Database

_DAMAGE = ("damaged", "malformed", "not a database")
"""Words by which an error says that a SQLite file is damaged."""


@contextmanager
def database_faults(db: Database) -> Iterator[None]:
    try:
        yield
    except (StorageError, OSError) as error:
        remedy = f"check GOLF_DATABASE_URL, and {'the disk' if db.path else 'the server and the role'} that it names"
        if db.path and any(words in str(error) for words in _DAMAGE):
            remedy = "check GOLF_DATABASE_URL, or run `golf-solitaire restore` with a backup"
        fault, remedy = preflight.diagnosis(error, remedy)
        raise SetupError(f"The database at {db} cannot be used ({fault}); {remedy}.") from None


async def check_names(db: Database) -> None:
    with database_faults(db):
        async with db.read() as conn:
            await preflight.check_names(conn)


@contextmanager
def backup_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except (StorageError, OSError) as error:
        raise SetupError(backups.explain(folder, error)) from None


@contextmanager
def worker_faults() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        cause = str(error).strip().rpartition("\n")[2]  # NumPy writes a page of advice, and the cause last
        raise SetupError(f"A worker cannot load a library ({cause}); install the bot again.") from None
    except (OSError, BrokenExecutor) as error:
        raise SetupError(f"A worker process cannot run ({error}); check the limits on memory and processes.") from None


@contextmanager
def drawing_faults() -> Iterator[None]:
    try:
        yield
    except (OSError, ImportError) as error:
        raise SetupError(
            f"A board cannot be drawn ({error}); run pip install --force-reinstall pillow font-roboto."
        ) from None
