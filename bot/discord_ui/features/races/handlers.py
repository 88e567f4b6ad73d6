from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.discord_ui.features.races import actions, announcements, refusals, screens
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.durations import seconds_in
from bot.discord_ui.shared.posting import as_poster, may_post
from bot.discord_ui.transport import live
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Pings, Place, Screen
from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.locales import _
from bot.model.jobs import Job, JobKind
from bot.model.members import Player
from bot.services.contests.races import announcing, challenges, closing, hosting, racing, viewing
from bot.services.contests.races.race import USUAL, Race, Terms
from bot.services.contests.races.refusals import CannotCallYet, DuelWithBot, OnlyManagersClose
from bot.services.context import Context

_RACES_A_PAGE = 5


async def _edit_live_card(outbox: Outbox, ctx: Context, job: Job) -> float | None:
    async def build() -> Screen:
        return screens.live_card(await viewing.view(ctx, job.topic.club_id or 0, job.topic.subject_id), edited=True)

    return await live.refresh(outbox, ctx, job.topic, build)


def _poster(outbox: Outbox, purpose: str, build: Callable[[Race], Screen]) -> announcing.Send:
    """A nonce has 25 characters. The time is in it because a restored database hands out its ids again."""
    return lambda channel_id, race: outbox.post(
        channel_id, build(race), f"{purpose}{race.contest.id}-{race.contest.opened_at:.0f}"
    )


async def _post_result(outbox: Outbox, ctx: Context, job: Job) -> float | None:
    return await announcing.post_result(ctx, job, _poster(outbox, "won", announcements.result))


async def _post_notice(outbox: Outbox, ctx: Context, job: Job) -> None:
    await announcing.post_notice(ctx, job, _poster(outbox, "end", announcements.notice_of_close))


feature = Feature()
feature.explains(refusals.explain_hosting, refusals.explain_racing)
feature.senders[JobKind.RACE_CARD] = _edit_live_card
feature.senders[JobKind.RACE_RESULT] = _post_result
feature.senders[JobKind.RACE_NOTICE] = _post_notice


def _live_card(request: Request, race: Race, place: Place) -> Screen:
    return live.reply(request, viewing.live_card_topic(race.contest), partial(screens.live_card, race), place)


async def _new_live_card(request: Request, race: Race) -> Screen:
    screen = _live_card(await as_poster(request), race, Place.PUBLIC)
    if not request.replies_kept_private and not await may_post(request):
        way_out = _("To post this card, open the race in `/golf races` and press `Post card`.")
        return replace(screen, parts=[*screen.parts, way_out])
    if race.contest.duel and (opponent_id := await challenges.claim_ping(request.ctx, request.player, race.contest.id)):
        unsent = partial(challenges.return_ping, request.ctx, race.contest)
        return replace(screen, pings=Pings((opponent_id,)), on_lost=unsent)
    return screen


def _table(request: Request, race: Race, page: int = 0) -> Screen:
    return screens.table(race, page, request.player.id, manager=request.from_manager)


def _after_press(request: Request, race: Race) -> Screen:
    if request.on_public_message:
        return _live_card(request, race, Place.HERE)
    return _table(request, race)


async def _freshen(request: Request, asked: Action) -> Screen | None:
    """A race's message that the bot is not keeping up to date catches up at any press on it."""
    if not isinstance(asked, actions.OnRace):
        return None
    race = await viewing.view(request.ctx, request.player.club_id, asked.race_id)
    if await live.is_kept_up(request, viewing.live_card_topic(race.contest)):
        return None
    return screens.live_card(race, edited=False)


feature.card_refreshers.append(_freshen)


async def host(
    request: Request,
    holes: int,
    rules: Rules | None,
    duration: str | None,
    opponent: discord.User | None,
    grade: Grade,
    *,
    handicapped: bool = False,
) -> Screen:
    if opponent and opponent.bot:
        raise DuelWithBot
    rival = Player(opponent.id, request.player.club_id, opponent.display_name) if opponent else None
    seconds = USUAL if duration is None else seconds_in(duration)
    race = await hosting.host(request.ctx, request.player, Terms(holes, rules, seconds, rival, grade, handicapped))
    return await _new_live_card(request, race)


@feature.on(actions.TeeOff)
async def tee_off(request: Request, asked: actions.TeeOff) -> Screen:
    board = await present(request, await racing.tee_off(request.ctx, request.player, asked.race_id))
    return replace(board, place=Place.PRIVATE)


@feature.on(actions.Refresh)
async def refresh(request: Request, asked: actions.Refresh) -> Screen:
    return _after_press(request, await viewing.view(request.ctx, request.player.club_id, asked.race_id))


@feature.on(actions.CallIt)
async def call_it(request: Request, asked: actions.CallIt) -> Screen:
    """From a manager who has not entered, it is a wish to close the race."""
    try:
        return _after_press(request, await racing.call_it(request.ctx, request.player, asked.race_id))
    except CannotCallYet:
        race = await viewing.view(request.ctx, request.player.club_id, asked.race_id)
        if not request.from_manager or any(entry.member_id == request.player.id for entry in race.entries):
            raise
    return await ask_to_close(request, actions.AskToClose(asked.race_id))


@feature.on(actions.Cancel)
async def cancel(request: Request, asked: actions.Cancel) -> Screen:
    return _after_press(request, await racing.cancel(request.ctx, request.player, asked.race_id))


@feature.on(actions.Decline)
async def decline(request: Request, asked: actions.Decline) -> Screen:
    return _after_press(request, await racing.decline(request.ctx, request.player, asked.race_id))


@feature.on(actions.Rematch)
async def rematch(request: Request, asked: actions.Rematch) -> Screen:
    race, opened = await hosting.rematch(request.ctx, request.player, asked.race_id)
    return await _new_live_card(request, race) if opened else _table(request, race)


@feature.on(actions.PostLiveCard)
async def post_live_card(request: Request, asked: actions.PostLiveCard) -> Screen:
    return await _new_live_card(request, await viewing.view(request.ctx, request.player.club_id, asked.race_id))


@feature.on(actions.RaceTable)
async def race_table(request: Request, asked: actions.RaceTable) -> Screen:
    race = await viewing.view(request.ctx, request.player.club_id, asked.race_id)
    return _table(request, race, asked.page)


@feature.on(actions.AnnouncedTable)
async def announced_table(request: Request, asked: actions.AnnouncedTable) -> Screen:
    return await race_table(request, actions.RaceTable(asked.race_id))


@feature.on(actions.AnnouncedRematch)
async def announced_rematch(request: Request, asked: actions.AnnouncedRematch) -> Screen:
    return await rematch(request, actions.Rematch(asked.race_id))


def _manager(request: Request) -> Player:
    if not request.from_manager:
        raise OnlyManagersClose
    return request.player


@feature.on(actions.AskToClose)
async def ask_to_close(request: Request, asked: actions.AskToClose) -> Screen:
    race = await closing.preview(request.ctx, _manager(request), asked.race_id)
    return screens.confirm_close(race) if closing.can_be_closed(race) else _table(request, race)


@feature.on(actions.Close)
async def close(request: Request, asked: actions.Close) -> Screen:
    return _after_press(request, await closing.close(request.ctx, _manager(request), asked.race_id))


@feature.on(actions.Races)
async def list_races(request: Request, asked: actions.Races) -> Screen:
    found = await viewing.listed(request.ctx, request.player.club_id, asked.page * _RACES_A_PAGE, _RACES_A_PAGE + 1)
    others = [] if asked.page else [await kind.listing(request, rows=_RACES_A_PAGE) for kind in kinds.every()]
    return screens.listing(found[:_RACES_A_PAGE], asked.page, len(found) > _RACES_A_PAGE, others)
