"""The `doctor` command, which tries everything that the bot needs from its machine, and leaves nothing behind."""

import asyncio
import time
from argparse import Namespace
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing, nullcontext
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot import app, config, startup
from bot.coach import lines
from bot.config import Settings, SetupError
from bot.discord_ui.rounds import scenes
from bot.discord_ui.transport.gateway import check_gateway, check_token
from bot.discord_ui.transport.time_check import discord_time
from bot.engine.cards import DECK
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.moves import DRAW
from bot.engine.position import Position
from bot.engine.rules import DEFAULT_RULES
from bot.model.errors import StorageError
from bot.model.views import Board
from bot.services import clock
from bot.services.workers import Workers
from bot.storage import backups, migrate, preflight
from bot.storage.database import Database
from renderer.board import board_png
from renderer.scene import Look

_STALE_BACKUP_SECONDS = 2 * 24 * 3600
_OPENING = Position.opening(Deal.of(DECK), DEFAULT_RULES)


@asynccontextmanager
async def _trial_database(path: Path) -> AsyncIterator[Database]:
    """Yield a new, temporary SQLite database on the disk where the one at `path` will be."""
    with preflight.trial_folder(path.resolve().parent) as folder:
        async with backups.opened(folder / path.name) as trial:
            await migrate.upgrade(trial)
            yield trial


async def _check_start(db: Database) -> str | None:
    """Make the checks that a start makes, and return the format. A SQLite file that is missing is not created."""
    preflight.check_machine(db)
    if db.path and not await backups.occupied(db):
        return None
    with backups.in_use(db) if db.path and backups.lock_path(db.path).exists() else nullcontext():
        async with migrate.checked(db) as (_, found):
            return found


async def _format(db: Database) -> str | None:
    """Read the database's format, or None if it has no tables. A SQLite file that is missing is not created."""
    with startup.database_faults(db):
        if db.path and not await backups.occupied(db):
            return None
        async with db.read() as conn:
            return await migrate.format_of(conn)


async def _database(db: Database) -> str:
    with startup.database_faults(db):
        found = await _check_start(db)
        if db.path and found:
            await asyncio.to_thread(backups.check_integrity, db.path)
        elif db.path:
            async with _trial_database(db.path):
                return f"{db} will be created at the first start"
    await startup.check_names(db)
    return f"{db} is sound and writable, and holds any name"


async def _migrations(db: Database) -> str:
    if (found := await _format(db)) is None:
        return "the tables will be created at the first start"
    return f"format {found}, " + (
        "the present one" if found == migrate.formats()[0] else "to be migrated at the next start"
    )


async def _backups(settings: Settings, db: Database) -> str:
    by_hand = "not automatic with these settings; schedule `golf-solitaire backup FILE`"
    if db.path is None:
        return by_hand
    folder = app.backup_folder(settings, db)
    # A migration needs a backup, even where the daily ones are off.
    with startup.backup_faults(folder):
        preflight.check_room(folder)
        async with nullcontext(db) if await _format(db) else _trial_database(db.path) as source:
            with preflight.trial_folder(folder) as trial:
                await backups.back_up(source, trial / db.path.name)
    return f"wrote a trial one; {await _daily_backups(db.path, folder) if settings.backup_keep else by_hand}"


async def _daily_backups(path: Path, folder: Path) -> str:
    made = backups.daily_backups(path, folder)
    if not made:
        return f"the running bot will write one a day to {folder}"
    try:
        await asyncio.to_thread(backups.check, made[-1])
    except StorageError as error:
        raise SetupError(f"{made[-1]} is unusable ({error}); delete it, and the running bot makes another.") from None
    made_at = made[-1].stat().st_mtime
    if path.exists() and path.stat().st_mtime > made_at + _STALE_BACKUP_SECONDS:
        raise SetupError(f"{made[-1]} is days behind the database; check the bot's log and the free disk space.")
    return f"{len(made)} in {folder}, and the newest is sound and {(time.time() - made_at) / 3600:.0f} h old"


async def _workers() -> str:
    with closing(Workers()) as workers, startup.worker_faults():
        await workers.check()
        await workers.coach.run(lines.coachs_line, Hole((_OPENING.after(DRAW * (_OPENING.stock_left - 1)),)))
    return "they dealt, and the coach played the end of a hole"


async def _rendering() -> str:
    with startup.drawing_faults():
        png = board_png(scenes.playable_scene(Board.of(_OPENING)), Look())
        Image.open(BytesIO(png)).load()
    return f"drew a board of {len(png) / 1000:.0f} KB"


async def _token(settings: Settings) -> str:
    return f"Discord accepts it, as {await check_token(settings)}"


async def _gateway(settings: Settings) -> str:
    await check_gateway(settings)
    return "it took a connection" + (f", through {settings.proxy.url}" if settings.proxy else "")


async def _clock(settings: Settings) -> str:
    true = await discord_time(settings.api_url, settings.proxy)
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
            passed += [await _report("migrations", _migrations(db)), await _report("backups", _backups(settings, db))]
        else:
            print("skip  migrations and backups: they need the check above")
        passed += [
            await _report("workers", _workers()),
            await _report("rendering", _rendering()),
            await _report("token", _token(settings)),
        ]
        if passed[-1]:
            passed += [await _report("gateway", _gateway(settings)), await _report("clock", _clock(settings))]
        else:
            print("skip  gateway and clock: they need the check above")
    finally:
        await db.close()
    return all(passed)


def doctor(_args: Namespace) -> int:
    return 0 if asyncio.run(_run_checks()) else 1
