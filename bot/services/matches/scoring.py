"""How a match stands. It is always worked out from the dailies, so a void or an excuse shows at once."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from bot.engine.pace import score_of
from bot.model.calendar import week_of
from bot.model.matches import Entry, Match, MatchDay, Pairing
from bot.storage import excuses, matches
from bot.storage.database import Connection


async def of_member(conn: Connection, club_id: int, member_id: int, day: date, today: date) -> Match | None:
    """The member's match in the week of `day`, unless it is hidden."""
    pairing = await matches.of_member(conn, club_id, week_of(day), member_id)
    if pairing is None or pairing.hidden:
        return None
    return await scored(conn, club_id, pairing, today, await excuses.of_club(conn, club_id))


async def of_pairings(conn: Connection, club_id: int, pairings: Iterable[Pairing], today: date) -> list[Match]:
    excused = await excuses.of_club(conn, club_id)
    return [await scored(conn, club_id, pairing, today, excused) for pairing in pairings]


async def scored(conn: Connection, club_id: int, pairing: Pairing, today: date, excused: Collection[date]) -> Match:
    person, opponent, first = pairing.person, pairing.opponent, pairing.first_day
    days = [first + timedelta(number) for number in range(7 - first.weekday())]
    played = await matches.dailies(conn, club_id, pairing, days[-1])

    def entry(member_id: int, day: date) -> Entry:
        daily = played.get((member_id, day))
        return Entry(daily.final, daily.net if daily.final else None) if daily else Entry(day < today)

    def computers(day: date) -> Entry:
        """The computer plays when the member does, and its score shows once theirs is final."""
        daily = played.get((person.id, day))
        line = daily.computer_line if daily and daily.final else None
        return Entry(entry(person.id, day).done, score_of(line) if line else None)

    def match_day(day: date) -> MatchDay:
        theirs = entry(opponent.id, day) if opponent else computers(day)
        return MatchDay.of(day, entry(person.id, day), theirs, excused=day in excused, computer=opponent is None)

    return Match(person, opponent, [*map(match_day, days)])
