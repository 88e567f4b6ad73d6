from datetime import date

from bot.discord_ui.features.matches import actions, club, own
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature, forward
from bot.discord_ui.transport.screen import Reply, Screen
from bot.model.refusals import NotOnOffer
from bot.services.matches import viewing
from bot.services.members import profile

feature = Feature()


@feature.on(actions.MyMatch)
async def my_match(request: Request, _asked: actions.MyMatch) -> Screen:
    return own.screen(await viewing.own_week(request.ctx, request.player))


@feature.on(actions.MyWeek)
async def my_week(request: Request, _asked: actions.MyWeek) -> Reply:
    found = await viewing.own_week(request.ctx, request.player)
    return own.screen(found) if found.takes_part else await forward(request, Leaderboard("week"))


@feature.on(actions.AllMatches)
async def all_matches(request: Request, asked: actions.AllMatches) -> Screen:
    try:
        day = date.fromisoformat(asked.day) if asked.day else None
    except ValueError:
        raise NotOnOffer from None
    found = await viewing.club_week(request.ctx, request.player.club_id, day, asked.page)
    return club.screen(found, request.player.id, await profile.preferences(request.ctx, request.player))


@feature.on(actions.TakePart)
async def take_part(request: Request, asked: actions.TakePart) -> Screen:
    await profile.prefer(request.ctx, request.player, no_matches=not asked.on)
    return await my_match(request, actions.MyMatch())
