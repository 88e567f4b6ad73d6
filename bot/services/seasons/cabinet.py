"""The seasons and honours that a member has won in a club."""

from typing import NamedTuple

from bot.model.honours import Honour
from bot.model.seasons import SeasonTitle
from bot.services.context import Context
from bot.storage import honours, members, personal, seasons
from bot.storage.database import Connection


class Cabinet(NamedTuple):
    name: str
    seasons: list[SeasonTitle]
    honours: list[Honour]


async def of_member(ctx: Context, club_id: int, member_id: int) -> Cabinet | None:
    async with ctx.db.read() as conn:
        if (name := (await members.names(conn, club_id, [member_id])).get(member_id)) is None:
            return None
        held = await honours.held(conn, club_id, member_id)
        return Cabinet(
            name,
            await seasons.titles_of(conn, club_id, member_id),
            [feat.honour for feat in held],
        )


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
