"""A leaderboard in the DM with the bot, where a member is alone: their own place in each of their clubs."""

from collections.abc import Mapping
from typing import TypeVar

from bot.discord_ui.shared import table
from bot.discord_ui.shared.table_views import View
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Part
from bot.locales import _
from bot.model.members import Person
from bot.model.ranking import Placed
from bot.model.standings import Row

F = TypeVar("F")


def club(request: Request, club_id: int) -> Person:
    """A club, to stand where a table has a member. The bot knows only the names of the servers that it is in."""
    guild, unnamed = request.interaction.client.get_guild(club_id), _("Another club")
    name = _("This chat") if club_id == request.player.club_id else guild.name if guild else unnamed
    return Person(club_id, name, unnamed)


def places(view: View[F], title: str, rows: Mapping[Person, Placed[Row[F]] | None]) -> list[Part]:
    """The first line and the table. `rows` has the member's row in each club, or None if they are not on its table."""
    placed = sorted(((where, row) for where, row in rows.items() if row), key=lambda each: each[1].place)
    text = _("Your place in each of your clubs") if placed else _("You are not on this table in any of your clubs.")
    shown = [view.line(row)._replace(person=where) for where, row in placed]
    return [f"### {text}", table.picture(title, view.headings(), shown)]
