"""The seasons and honours that a member has won."""

from typing import NamedTuple

from bot.model.honours import Honour
from bot.model.members import Person, Player
from bot.model.seasons import SeasonTitle
from bot.services.context import Context
from bot.services.standings import stats
from bot.storage import honours, members, personal, seasons
from bot.storage.database import Connection


class Cabinet(NamedTuple):
    person: Person
    club_ids: list[int]
    """The clubs that the cabinet covers."""
    seasons: list[SeasonTitle]
    """The seasons won, newest first."""
    honours: list[Honour]


async def of_member(ctx: Context, asker: Player, member_id: int, *, alone: bool = False) -> Cabinet | None:
    """A member's cabinet in the asker's club. An asker who is `alone` gets their own for all clubs together."""
    async with ctx.db.read() as conn:
        club_ids = [*await stats.tallies_of(conn, asker.club_id, member_id, everywhere=alone and member_id == asker.id)]
        if not club_ids:
            return None
        won = [title for club_id in club_ids for title in await seasons.titles_of(conn, club_id, member_id)]
        held = {feat.honour for club_id in club_ids for feat in await honours.held(conn, club_id, member_id)}
        person = (await members.people(conn, club_ids[0], [member_id]))[member_id]
    return Cabinet(person, club_ids, sorted(won, reverse=True), [honour for honour in Honour if honour in held])


async def exported(conn: Connection, member_id: int) -> dict[str, list[dict[str, object]]]:
    """A member's seasons, honours and roles, for their export. Discord's ids are strings."""
    titles: list[dict[str, object]] = []
    feats: list[dict[str, object]] = []
    for club_id in await personal.clubs_of(conn, member_id):
        for month, points, shared in await seasons.titles_of(conn, club_id, member_id):
            titles.append({"club_id": str(club_id), "month": f"{month:%Y-%m}", "points": points, "shared": shared})
        for (honour, round_id, number, at), told in (await honours.held(conn, club_id, member_id)).items():
            feats.append(
                {
                    "club_id": str(club_id),
                    "honour": honour,
                    "round_id": round_id,
                    "hole": number,
                    "earned_at": at,
                    "told": told,
                }
            )
    roles = await seasons.roles_of(conn, member_id)
    return {
        "seasons_won": titles,
        "honours": feats,
        "champion_roles": [{"club_id": str(club_id), "role_id": str(role_id)} for club_id, role_id in roles],
    }
