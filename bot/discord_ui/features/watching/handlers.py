import discord

from bot.discord_ui.features.watching import actions, refusals, screens, unusual
from bot.discord_ui.rounds import animation
from bot.discord_ui.shared.managers import managed_club, result_suggestions
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.locales import typed as typed_in
from bot.services.clubs import fair_play, watching
from bot.services.members import profile

feature = Feature()
feature.explains(refusals.explain)


async def find_and_watch(request: Request, member: discord.User, which: str | None) -> Screen:
    round_id = await watching.find(request.ctx, managed_club(request), member.id, which and typed_in.day(which))
    return await watch(request, actions.WatchMember(round_id))


@feature.on(actions.WatchMember)
async def watch(request: Request, asked: actions.WatchMember) -> Screen:
    watched = await watching.watch(request.ctx, managed_club(request), asked.round_id, asked.hole)
    preferences = await profile.preferences(request.ctx, request.player)
    return screens.members_line(watched, preferences, await animation.gif(request.ctx, watched.line, preferences))


@feature.on(actions.StepMember)
async def step(request: Request, asked: actions.StepMember) -> Screen:
    watched = await watching.watch(request.ctx, managed_club(request), asked.round_id, asked.hole)
    poor = await fair_play.long_shots(request.ctx, asked.round_id) if watched.result.round.day else []
    return screens.step(watched, asked, poor, await profile.preferences(request.ctx, request.player))


@feature.on(actions.ShowUnusual)
async def show_unusual(request: Request, asked: actions.ShowUnusual) -> Screen:
    found = await fair_play.findings(request.ctx, managed_club(request))
    return unusual.findings(found, asked.page, await profile.preferences(request.ctx, request.player))


@feature.on(actions.WatchUnusual)
async def watch_unusual(request: Request, asked: actions.WatchUnusual) -> Screen:
    line = await watch(request, actions.WatchMember(asked.round_id))
    return unusual.watched(line, await fair_play.long_shots(request.ctx, asked.round_id), asked.page)


async def suggest_results(request: Request, typed: str) -> list[tuple[str, str]]:
    club_id, member = managed_club(request), request.interaction.namespace.member
    found = await watching.recent(request.ctx, club_id, member.id) if member else []
    return await result_suggestions(request, found, typed)
