"""A club's fixture: what a manager can do to it, and how it stands. `nights` opens its tournaments.

The caller checks that a manager is asking.
"""

from collections import Counter
from datetime import date, datetime
from typing import NamedTuple

from bot.model.calendar import WEEK, tzinfo_of
from bot.model.events import ZoneChosen
from bot.model.fixtures import CARD_AHEAD_SECONDS, FRIDAY, MOST_EMPTY_NIGHTS, SHARED_TERMS, Fixture, FixtureState
from bot.model.jobs import Topic
from bot.model.members import Person
from bot.model.refusals import NotOnOffer
from bot.model.tournaments import Phase, Tournament
from bot.services import live_cards
from bot.services.contests.tournaments import topics
from bot.services.contests.tournaments.refusals import HasAFixture
from bot.services.context import Context, Transaction
from bot.storage import clubs, fixtures, jobs, members, tournaments
from bot.storage.database import Connection

_SETTLING_SECONDS = 60
"""No card is posted this soon after a change, since a manager picks the day and the time one after the other."""


class ClubNight(NamedTuple):
    """A fixture as its screens show it."""

    fixture: Fixture
    """If the fixture is off, its `night` is the first that `Start` would give."""
    channel_id: int | None
    """Where the next card would go."""
    signing_up: Tournament | None
    """The night whose card is up, and that has yet to start."""
    skipping: bool
    has_nights: bool


class Win(NamedTuple):
    day: date
    person: Person | None
    """None for a member who has erased their data."""
    wins: int
    """How many nights that member has won in all."""


async def view(ctx: Context, club_id: int) -> ClubNight:
    now = ctx.clock()
    async with ctx.db.read() as conn:
        fixture, latest = await current(conn, club_id, now), await tournaments.latest_night(conn, club_id)
        channel_id = fixture.channel_id or (await clubs.get(conn, club_id)).channel_id
    signing_up = latest if latest and latest.phase is Phase.SIGN_UP and latest.held_at is None else None
    return ClubNight(fixture, channel_id, signing_up, fixture.skips(now), latest is not None)


async def roll(ctx: Context, club_id: int, offset: int, limit: int) -> list[Win]:
    """A page of the winners of a club's nights, newest first."""
    async with ctx.db.read() as conn:
        won, zone = await fixtures.winners(conn, club_id), await clubs.chosen_zone(conn, club_id, ctx.clock())
        shown, wins = won[offset : offset + limit], Counter(member_id for _start, member_id in won if member_id)
        people = await members.people(conn, club_id, [member_id for _start, member_id in shown])
    return [Win(_local(start, zone).date(), people.get(member_id), wins[member_id or 0]) for start, member_id in shown]


async def start(ctx: Context, club_id: int) -> None:
    """Start or resume the fixture, with the first night to come. That also takes back a skip."""
    async with ctx.write(club_id) as tx:
        fixture = await current(tx.conn, club_id, tx.now)
        fixture = fixture._replace(state=FixtureState.ON, empty_nights=0)
        await save(tx, fixture.from_now(tx.now, fixture.night.weekday()))


async def stop(ctx: Context, club_id: int) -> None:
    """Open no more nights. One whose card is up goes ahead."""
    async with ctx.write(club_id) as tx:
        await save(tx, (await current(tx.conn, club_id, tx.now))._replace(state=FixtureState.STOPPED))


async def skip(ctx: Context, club_id: int, night: str) -> None:
    """Leave out the next night if it is on the day `night`, so that a second press skips no other."""
    async with ctx.write(club_id) as tx:
        fixture = await current(tx.conn, club_id, tx.now)
        if fixture.on and str(fixture.night) == night:
            await save(tx, fixture._replace(night=fixture.night + WEEK))


async def reschedule(ctx: Context, club_id: int, *, weekday: int | None = None, minute: int | None = None) -> None:
    """Change the weekday or the time of the nights whose cards are yet to be posted."""
    if weekday not in (None, *range(7)) or not 0 <= (minute or 0) < 24 * 60:
        raise NotOnOffer
    async with ctx.write(club_id) as tx:
        fixture = await current(tx.conn, club_id, tx.now)
        changed = fixture._replace(minute=fixture.minute if minute is None else minute)
        await _retime(tx, fixture, changed, fixture.night.weekday() if weekday is None else weekday)


async def _retime(tx: Transaction, before: Fixture, changed: Fixture, weekday: int) -> None:
    """Store a fixture whose time has changed, with its next night worked out again. A skip still holds."""
    moved = changed.from_now(tx.now, weekday)
    await save(tx, moved._replace(night=moved.night + WEEK) if before.skips(tx.now) else moved)


async def check_none_on(conn: Connection, club_id: int) -> None:
    if (fixture := await fixtures.get(conn, club_id)) and fixture.on:
        raise HasAFixture


async def repeat(tx: Transaction, first: Tournament, starts_at: float) -> None:
    """Make a tournament the first night of the club's fixture, which takes its terms, its weekday and its time."""
    zone = await clubs.chosen_zone(tx.conn, first.club_id, tx.now)
    local, terms = _local(starts_at, zone), {name: getattr(first, name) for name in (*SHARED_TERMS, "channel_id")}
    minute = 60 * local.hour + local.minute
    await save(tx, Fixture(first.club_id, zone, local.date() + WEEK, minute, FixtureState.ON, local.date(), **terms))


async def note_turnout(tx: Transaction, club_id: int, entrants: int) -> None:
    """Count a night that nobody joined, and pause the fixture at the third in a row."""
    if (fixture := await fixtures.get(tx.conn, club_id)) and fixture.on:
        empty = 0 if entrants else fixture.empty_nights + 1
        state = FixtureState.PAUSED if empty >= MOST_EMPTY_NIGHTS else fixture.state
        await save(tx, fixture._replace(empty_nights=empty, state=state))


async def follow_zone(tx: Transaction, event: ZoneChosen) -> None:
    if (fixture := await fixtures.get(tx.conn, event.club_id)) and fixture.zone != event.zone:
        await _retime(tx, fixture, fixture._replace(zone=event.zone), fixture.night.weekday())


async def save(tx: Transaction, fixture: Fixture) -> None:
    """Store a fixture and schedule its job. The latest night's messages are redrawn, since they name the next."""
    club_id = fixture.club_id
    await clubs.ensure(tx.conn, club_id)
    await fixtures.put(tx.conn, fixture)
    if fixture.on:
        due_at = max(fixture.starts_at - CARD_AHEAD_SECONDS, tx.now + _SETTLING_SECONDS)
        await jobs.schedule(tx.conn, Topic(topics.FIXTURE, club_id, club_id), due_at)
    if latest := await tournaments.latest_night(tx.conn, club_id):
        for kind in (topics.CARD, topics.RESULT):
            await live_cards.mark_stale(tx, topics.of(kind, latest))


async def current(conn: Connection, club_id: int, now: float) -> Fixture:
    """A club's fixture, or the one that it is offered."""
    if (fixture := await fixtures.get(conn, club_id)) is None:
        return Fixture(club_id, await clubs.chosen_zone(conn, club_id, now), date.min).from_now(now, FRIDAY)
    return fixture if fixture.on else fixture.from_now(now, fixture.night.weekday())


def _local(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, tzinfo_of(zone))
