"""A club's results as CSV. Programs read it, so a column is never renamed or moved."""

import asyncio
import codecs
import csv
import io
import math
from collections.abc import AsyncGenerator, Iterable
from datetime import UTC, date, datetime
from typing import Any

from bot.model.calendar import ONE_DAY
from bot.model.dates import Period
from bot.model.rounds import Round
from bot.model.seasons import month_before, month_of
from bot.services.context import Context
from bot.services.standings import streaks
from bot.storage import clubs, members, personal, standings
from bot.storage.database import Database

_HEADINGS = (
    *("round", "kind", "day", "started_utc", "member_id", "name", "rules", "holes", "finished"),
    *("par", "score", "penalties", "net", "points", "place", "seconds", "replay", "void", "excluded"),
)


_ALL_TIME = Period(date.min, date.max)


async def months(ctx: Context, club_id: int) -> list[date]:
    """The first day of each month since the club's first round, newest first."""
    async with ctx.db.read() as conn:
        began, month = (
            await personal.first_start(conn, club_id),
            month_of((await clubs.today(conn, club_id, ctx.clock())).date),
        )
        first = month_of((await clubs.today(conn, club_id, began)).date) if began else month
    found = [month]
    while found[-1] > first:
        found.append(month_before(found[-1]))
    return found


async def club_csv(db: Database, club_id: int, period: Period | None) -> AsyncGenerator[bytes]:
    """Stream the CSV: a row for each result, grouped by member, with no cards. `period` is in the club's days."""
    days, moments = period or _ALL_TIME, (0.0, math.inf)
    async with db.read() as conn:
        names = {member_id: _as_text(name) for member_id, name in (await members.roll(conn, club_id)).items()}
        excluded, places = await clubs.excluded(conn, club_id), await standings.daily_places(conn, club_id, days)
        if period:
            eve, last = [await streaks.day_on(conn, club_id, day) for day in (period.first - ONE_DAY, period.last)]
            moments = eve.ends_at, last.ends_at
    yield codecs.BOM_UTF8 + _lines([dict(zip(_HEADINGS, _HEADINGS, strict=True))])  # Excel needs the byte-order mark
    for member_id, name in (*names.items(), (None, "")):
        async for results in personal.results_in(db, club_id, member_id, days, moments):
            off_table = member_id in excluded
            yield _lines(
                _row(r, name, places.get((r.day, r.net)) if r.points and not off_table else r.place, off_table)
                for r in results
            )
            await asyncio.sleep(0)  # let presses be answered during a large export


def _lines(rows: Iterable[dict[str, Any]]) -> bytes:
    file = io.StringIO()
    csv.DictWriter(file, _HEADINGS).writerows(rows)
    return file.getvalue().encode()


def _as_text(name: str) -> str:
    """Put a quote before a name that a spreadsheet would run as a formula, or read as a number or boolean."""
    return name if name[:1].isalpha() and name.lower() not in ("true", "false") else f"'{name}"


def _row(round_: Round, name: str, place: int | None, excluded: bool) -> dict[str, object]:
    finished, has_result = round_.ended_at is not None, round_.net is not None
    return {
        "round": round_.id,
        "kind": round_.kind,
        "day": round_.day,
        "started_utc": f"{datetime.fromtimestamp(round_.started_at, UTC):%Y-%m-%d %H:%M:%S}",
        # A spreadsheet would round a bare id to 15 digits.
        "member_id": f"id{round_.member_id}" if round_.member_id else "",
        "name": name,
        "rules": round_.rules,
        "holes": round_.length,
        "finished": finished,
        "par": round_.par if has_result else None,
        "score": round_.score if has_result else None,
        "penalties": round_.penalties if has_result else None,
        "net": round_.net,
        "points": round_.points,
        "place": place,
        "seconds": round_.seconds if finished else None,
        "replay": round_.replay,
        "void": round_.void,
        "excluded": excluded,
    }
