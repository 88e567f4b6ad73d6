"""The presses on a fixture's screens, and the post of each night's card."""

from functools import partial

from bot.discord_ui.features.tournaments import actions, club_night, screens
from bot.discord_ui.shared.managers import check_postable, managed_club
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen, pager
from bot.services.contests.tournaments import fixture, nights, topics
from bot.services.members import profile

_WINS_PER_PAGE = 8

feature = Feature()
feature.add_announcement(topics.INVITATION, nights.post_card, partial(screens.live_card, edited=True))


async def _settings(request: Request) -> Screen:
    return club_night.settings(await fixture.view(request.ctx, managed_club(request)))


@feature.on(actions.ClubNight)
async def show(request: Request, _asked: actions.ClubNight) -> Screen:
    return await _settings(request)


@feature.on(actions.StartNights)
async def start(request: Request, _asked: actions.StartNights) -> Screen:
    club_id = managed_club(request)
    channel_id = (await fixture.view(request.ctx, club_id)).channel_id or request.interaction.channel_id or 0
    check_postable(request, channel_id)
    await nights.move(request.ctx, club_id, channel_id)
    await fixture.start(request.ctx, club_id)
    return await _settings(request)


@feature.on(actions.StopNights)
async def stop(request: Request, _asked: actions.StopNights) -> Screen:
    await fixture.stop(request.ctx, managed_club(request))
    return await _settings(request)


@feature.on(actions.SkipNight)
async def skip(request: Request, asked: actions.SkipNight) -> Screen:
    await fixture.skip(request.ctx, managed_club(request), asked.night)
    return await _settings(request)


@feature.on(actions.PickWeekday)
async def pick_weekday(request: Request, asked: actions.PickWeekday) -> Screen:
    await fixture.reschedule(request.ctx, managed_club(request), weekday=asked.weekday)
    return await _settings(request)


@feature.on(actions.PickTime)
async def pick_time(request: Request, asked: actions.PickTime) -> Screen:
    await fixture.reschedule(request.ctx, managed_club(request), minute=asked.minute)
    return await _settings(request)


@feature.on(actions.PickChannel)
async def pick_channel(request: Request, _asked: actions.PickChannel) -> Screen:
    club_id = managed_club(request)
    check_postable(request, request.picked)
    await nights.move(request.ctx, club_id, request.picked)
    return await _settings(request)


@feature.on(actions.Winners)
async def winners(request: Request, asked: actions.Winners) -> Screen:
    ctx, club_id = request.ctx, request.player.club_id
    wins = await fixture.roll(ctx, club_id, asked.page * _WINS_PER_PAGE, _WINS_PER_PAGE + 1)
    if asked.page and not wins:
        return await winners(request, actions.Winners())
    turn, look = (
        pager(asked.page, len(wins) > _WINS_PER_PAGE, actions.Winners),
        await profile.preferences(ctx, request.player),
    )
    return club_night.winners(
        await fixture.view(ctx, club_id), wins[:_WINS_PER_PAGE], turn, look, manager=request.from_manager
    )
