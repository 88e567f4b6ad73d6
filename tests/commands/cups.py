"""Holding tournaments in tests."""

import re

from bot.storage import tournaments
from tests.world import round_id

INVARIANTS = {
    "a champion in a tournament that was not played out": """
        SELECT e.id FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
        WHERE e.champion AND (t.phase <> 'finished' OR e.exit IS NOT NULL)""",
    "two champions of a knockout": """
        SELECT t.id FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
        WHERE e.champion AND t.format = 'knockout' GROUP BY t.id HAVING count(*) > 1""",
    "a champion with a void round, or with no result": """
        SELECT e.id FROM entrants e LEFT JOIN slots s ON s.entrant_id = e.id LEFT JOIN rounds r ON r.id = s.round_id
        WHERE e.champion GROUP BY e.id HAVING count(r.net) = 0 OR count(CASE WHEN r.void THEN 1 END) > 0""",
    "an open stage that is not the last of a running tournament": """
        SELECT s.contest_id FROM stages s JOIN contests c ON c.id = s.contest_id
        JOIN tournaments t ON t.id = s.tournament_id
        WHERE c.state = 'open'
        AND (t.phase <> 'running' OR s.number < (SELECT max(number) FROM stages WHERE tournament_id = t.id))""",
    "an open tournament with no timer": """
        SELECT t.id FROM tournaments t WHERE t.phase IN ('sign-up', 'running')
        AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = 'tournament-clock' AND subject_id = t.id)
        AND NOT EXISTS (
            SELECT 1 FROM stages s JOIN contests c ON c.id = s.contest_id AND c.state = 'open'
            JOIN jobs j ON j.kind = 'close-contest' AND j.subject_id = c.id WHERE s.tournament_id = t.id)""",
    "a fixture that is on, with no timer": """
        SELECT club_id FROM fixtures WHERE state = 'on'
        AND club_id NOT IN (SELECT subject_id FROM jobs WHERE kind = 'fixture')""",
    "a round that is no entrant's": """
        SELECT r.id FROM rounds r WHERE r.kind = 'tournament' AND NOT EXISTS (
            SELECT 1 FROM slots s JOIN entrants e ON e.id = s.entrant_id WHERE s.round_id = r.id
            AND s.contest_id = r.contest_id AND coalesce(e.member_id, 0) = coalesce(r.member_id, 0))""",
    "an entrant twice in a stage": "SELECT contest_id FROM slots GROUP BY contest_id, entrant_id HAVING count(*) > 1",
    "an entrant in a stage who was not in the one before": """
        SELECT s.entrant_id FROM slots s JOIN stages g ON g.contest_id = s.contest_id
        JOIN tournaments t ON t.id = g.tournament_id WHERE g.number > 1 AND NOT t.open_entry AND NOT EXISTS (
            SELECT 1 FROM slots p JOIN stages h ON h.contest_id = p.contest_id
            WHERE p.entrant_id = s.entrant_id AND h.number = g.number - 1)""",
}
"""What is wrong if the query finds a row."""


async def broken_invariants(world):
    return [wrong for wrong, query in INVARIANTS.items() if await world.sql(query)]


class Cup:
    """One tournament, by its card."""

    def __init__(self, world, card, host):
        self.world, self.card, self.host = world, card, host
        self.id = int(card.button("Join")["custom_id"].split(":")[1])

    @classmethod
    async def open(cls, world, *entrants, host=None, **options):
        host = host or world.boss
        cup = cls(world, await host.ask(2, host.command("golf tournament", options)), host)  # `slash` takes no `name`
        for member in entrants:
            await member.press(cup.card, "Join")
        return cup

    @classmethod
    async def start(cls, world, *entrants, **options):
        cup = await cls.open(world, *entrants, **options)
        await cup.start_now()
        await world.tick()
        return cup

    async def start_now(self, member=None):
        return await (member or self.host).press_id(self.card, f"cup-start:{self.id}")

    async def shown(self):
        await self.world.tick(2)
        await self.world.tick(2)  # the first may have opened a round
        assert not await broken_invariants(self.world)
        return self.world.discord.latest(self.card)

    async def text(self):
        """The card's text, and what its picture shows."""
        shown = await self.shown()
        return f"{shown.text}\n{shown.alt}"

    async def tee_off(self, member):
        return await member.press_id(self.card, f"cup-tee:{self.id}")

    async def play(self, member, style="best", seconds=0):
        board = await self.tee_off(member)
        self.world.clock.advance(seconds)
        return await self.world.finish(member, board, style)

    async def details(self, member):
        return await member.press_id(self.card, f"cup:{self.id}")

    async def controls(self, member=None):
        member = member or self.host
        return await member.press(await self.details(member), "Manage")

    async def withdraw(self, member):
        return await member.press(await member.press(await self.details(member), "Leave"), "Withdraw")

    async def void(self, member, result, command="void"):
        await self.world.boss.slash(f"golf-admin {command}", member=member, result=f"#{round_id(result)}")

    async def champions(self):
        query = f"SELECT member_id FROM entrants WHERE champion AND tournament_id = {self.id} ORDER BY id"
        return [member_id for (member_id,) in await self.world.sql(query)]

    async def phase(self):
        return (await self.world.sql(f"SELECT phase FROM tournaments WHERE id = {self.id}"))[0][0]

    async def titles(self, member):
        async with self.world.ctx.db.read() as conn:
            return await tournaments.titles_of(conn, member.venue.club_id, member.id)

    def pinged(self):
        """Since the last call."""
        pings = self.world.discord.pings
        found, pings[:] = sorted(int(re.sub(r"\D", "", ping)) for ping in pings), []
        return found


def ids(*members):
    return sorted(member.id for member in members)
