"""The `doctor` command, which checks everything that the bot needs and changes nothing."""

import asyncio
import os
import time
from argparse import Namespace
from collections.abc import Awaitable
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot import app, config
from bot.config import Settings, SetupError
from bot.discord_ui.rounds import scenes
from bot.discord_ui.transport.gateway import check_token
from bot.discord_ui.transport.time_check import discord_time
from bot.engine.cards import DECK
from bot.engine.deal import Deal
from bot.engine.position import Position
from bot.engine.rules import DEFAULT_RULES
from bot.model.errors import StorageError
from bot.model.views import Board
from bot.services import clock
from bot.storage import backups, migrate, preflight
from bot.storage.database import Database
from renderer.board import board_png
from renderer.scene import Look

_STALE_BACKUP_SECONDS = 2 * 24 * 3600


def _can_write_in(folder: Path) -> bool:
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)


def _is_new(db: Database) -> bool:
    return db.path is not None and not (db.path.exists() and db.path.stat().st_size)


async def _database(db: Database) -> str:
    if db.path and not _can_write_in(db.path.parent):
        raise SetupError(f"The folder of {db} cannot be written to; mend its permissions, or change GOLF_DATABASE_URL.")
    if db.path and db.path.exists() and not os.access(db.path, os.R_OK | os.W_OK):
        raise SetupError(f"{db} cannot be written to; mend its permissions, or change GOLF_DATABASE_URL.")
    try:
        preflight.check_machine(db)
        if _is_new(db):
            return f"{db} will be created at the first start"
        if db.path:
            await asyncio.to_thread(backups.check_integrity, db.path)
        await preflight.check_pooler(db)
        await migrate.check_playable(db)
    except StorageError as error:
        remedy = (
            "mend its permissions, or run `golf-solitaire restore` with a backup"
            if db.path
            else "check the server, the role's rights and GOLF_DATABASE_URL"
        )
        fault, remedy = preflight.diagnosis(error, remedy)
        raise SetupError(f"{db} cannot be used ({fault}); {remedy}.") from None
    return f"{db} is sound and writable"


async def _migrations(db: Database) -> str:
    found = None
    try:
        if not _is_new(db):
            async with db.read() as conn:
                found = await migrate.format_of(conn)
    except StorageError as error:
        raise SetupError(f"The database cannot be opened: {error}.") from None
    if found is None:
        return "the tables will be created at the first start"
    return f"format {found}, " + (
        "the present one" if found == migrate.formats()[0] else "to be migrated at the next start"
    )


async def _backups(settings: Settings, db: Database) -> str:
    if db.path is None or not settings.backup_keep:
        return "not automatic with these settings; schedule `golf-solitaire backup FILE`"
    folder = app.backup_folder(settings, db)
    if not _can_write_in(folder):
        raise SetupError(f"{folder} cannot be written to; mend its permissions, or change GOLF_BACKUP_DIR.")
    try:
        preflight.check_room(folder)
    except StorageError as error:
        fault, remedy = preflight.diagnosis(error, "change GOLF_BACKUP_DIR")
        raise SetupError(f"{folder} cannot be written to ({fault}); {remedy}.") from None
    made = backups.daily_backups(db.path, folder)
    if not made:
        return f"none yet; the running bot writes one a day to {folder}"
    try:
        await asyncio.to_thread(backups.check, made[-1])
    except StorageError as error:
        raise SetupError(f"{made[-1]} is unusable ({error}); delete it, and the running bot makes another.") from None
    if db.path.exists() and db.path.stat().st_mtime > made[-1].stat().st_mtime + _STALE_BACKUP_SECONDS:
        raise SetupError(f"{made[-1]} is days behind the database; check the bot's log and the free disk space.")
    return (
        f"{len(made)} in {folder}; the newest is sound and {(time.time() - made[-1].stat().st_mtime) / 3600:.0f} h old"
    )


async def _rendering() -> str:
    try:
        png = board_png(scenes.playable_scene(Board.of(Position.opening(Deal.of(DECK), DEFAULT_RULES))), Look())
        Image.open(BytesIO(png)).load()
    except (OSError, ImportError) as error:
        raise SetupError(
            f"A board cannot be drawn ({error}); run pip install --force-reinstall pillow font-roboto."
        ) from None
    return f"drew a board of {len(png) / 1000:.0f} KB"


async def _token(settings: Settings) -> str:
    return f"Discord accepts it, as {await check_token(settings)}"


async def _clock(settings: Settings) -> str:
    true = await discord_time(settings.api_url)
    if true is None:
        raise SetupError("Discord did not tell the time, and nothing is closed until it does; check the network.")
    if abs(error := time.time() - true) > clock.WARNING_SECONDS:
        raise SetupError(
            f"This machine's clock is {clock.describe_error(error)}; turn on automatic time (NTP). "
            "Until then the game goes by Discord's."
        )
    return "it agrees with Discord's"


async def _report(name: str, check: Awaitable[str]) -> bool:
    """Print the outcome of a check, which returns its finding or raises `SetupError`. Return whether it passed."""
    try:
        print(f"ok    {name}: {await check}", flush=True)
    except SetupError as error:
        print(f"FAIL  {name}: {error}", flush=True)
        return False
    return True


async def _run_checks() -> bool:
    try:
        settings = config.load()
        db = app.database(settings.database_url, timeout_seconds=5)
    except SetupError as error:
        print(f"FAIL  settings: {error}")
        return False
    print("ok    settings: all valid")
    try:
        passed = [await _report("database", _database(db))]
        if passed[0]:
            passed.append(await _report("migrations", _migrations(db)))
        else:
            print("skip  migrations: mend the database first")
        passed += [
            await _report("backups", _backups(settings, db)),
            await _report("rendering", _rendering()),
            await _report("token", _token(settings)),
        ]
        if passed[-1]:
            passed.append(await _report("clock", _clock(settings)))
        else:
            print("skip  clock: mend the token first")
    finally:
        await db.close()
    return all(passed)


def doctor(_args: Namespace) -> int:
    return 0 if asyncio.run(_run_checks()) else 1
