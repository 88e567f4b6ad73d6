from dataclasses import replace
from functools import partial

import discord

from bot.discord_ui.features.races import actions, announcements, refusals, screens
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.durations import seconds_in
from bot.discord_ui.shared.posting import as_poster, may_post
from bot.discord_ui.shared.whose import is_alone
from bot.discord_ui.transport.live_cards import LiveCard
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Pings, Place, Screen
from bot.engine.grades import Grade
from bot.engine.rules import Rules
from bot.locales import _
from bot.model.members import Player
from bot.services.contests import exclusion
from bot.services.contests.races import announcing, challenges, closing, hosting, racing, viewing
from bot.services.contests.races.race import DEFAULT_SECONDS, Race, Terms
from bot.services.contests.races.refusals import DuelWithBot, NobodyToRace
from bot.services.members import profile

_PER_PAGE, _MOST_OF_ANOTHER_KIND = 4, 5


_CARD = LiveCard(
    announcing.CARD,
    viewing.view,
    partial(screens.live_card, edited=True),
    not_edited=partial(screens.live_card, edited=False),
    subject_of=lambda action: action.race_id if isinstance(action, actions.OnRace) else None,
)

feature = Feature()
feature.explains(refusals.explain_hosting, refusals.explain_racing)
feature.add_live_cards(_CARD, LiveCard(announcing.RESULT, viewing.view, announcements.result))
feature.add_announcement(announcing.RESULT, announcing.post_result, announcements.result)
feature.add_announcement(announcing.NOTICE, announcing.post_notice, announcements.last_call)


async def _new_live_card(request: Request, race: Race) -> Screen:
    screen = _CARD.reply(await as_poster(request), race.contest.id, race, Place.PUBLIC)
    if not request.replies_kept_private and not await may_post(request):
        way_out = _("To post this card, open the race in `/golf races` and press `Post card`.")
        return replace(screen, parts=[*screen.parts, way_out])
    if race.contest.duel and (opponent_id := await challenges.claim_ping(request.ctx, request.player, race.contest.id)):
        unsent = partial(challenges.release_ping, request.ctx, race.contest)
        return replace(screen, pings=Pings((opponent_id,)), on_lost=unsent)
    return screen


async def _details(request: Request, race: Race, asked: actions.RaceTable | None = None) -> Screen:
    asked, look = asked or actions.RaceTable(race.contest.id), await profile.preferences(request.ctx, request.player)
    return screens.details(race, asked, request.player.id, look, manager=request.from_manager)


async def _after_press(request: Request, race: Race) -> Screen:
    if request.on_public_message:
        return _CARD.reply(request, race.contest.id, race, Place.HERE)
    return await _details(request, race)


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
    if is_alone(request):
        raise NobodyToRace
    if opponent and opponent.bot:
        raise DuelWithBot
    rival = Player(opponent.id, request.player.club_id, opponent.display_name, opponent.name) if opponent else None
    seconds = DEFAULT_SECONDS if duration is None else seconds_in(duration, request.ctx.clock())
    race = await hosting.host(request.ctx, request.player, Terms(holes, rules, seconds, rival, grade, handicapped))
    return await _new_live_card(request, race)


@feature.on(actions.TeeOff)
async def tee_off(request: Request, asked: actions.TeeOff) -> Screen:
    board = await present(request, await racing.tee_off(request.ctx, request.player, asked.race_id))
    return replace(board, place=Place.PRIVATE)


@feature.on(actions.Refresh)
async def refresh(request: Request, asked: actions.Refresh) -> Screen:
    return await _after_press(request, await viewing.view(request.ctx, request.player.club_id, asked.race_id))


@feature.on(actions.CallIt)
async def call_it(request: Request, asked: actions.CallIt) -> Screen:
    """Give the last call, for a host who has finished. Anyone else is answered as if they had pressed Last call."""
    if await closing.note_called(request.ctx, request.player, asked.race_id):
        return await give_last_call(request, actions.GiveLastCall(asked.race_id))
    return await ask_for_last_call(request, actions.AskForLastCall(asked.race_id))


@feature.on(actions.Cancel)
async def cancel(request: Request, asked: actions.Cancel) -> Screen:
    return await _after_press(request, await racing.cancel(request.ctx, request.player, asked.race_id))


@feature.on(actions.Decline)
async def decline(request: Request, asked: actions.Decline) -> Screen:
    return await _after_press(request, await racing.decline(request.ctx, request.player, asked.race_id))


@feature.on(actions.Rematch)
async def rematch(request: Request, asked: actions.Rematch) -> Screen:
    if is_alone(request):
        raise NobodyToRace
    race, opened = await hosting.rematch(request.ctx, request.player, asked.race_id)
    return await _new_live_card(request, race) if opened else await _details(request, race)


@feature.on(actions.PostLiveCard)
async def post_live_card(request: Request, asked: actions.PostLiveCard) -> Screen:
    await exclusion.check_poster(request.ctx, request.player)
    return await _new_live_card(request, await viewing.view(request.ctx, request.player.club_id, asked.race_id))


@feature.on(actions.RaceTable)
async def race_table(request: Request, asked: actions.RaceTable) -> Screen:
    race = await viewing.view(request.ctx, request.player.club_id, asked.race_id)
    return await _details(request, race, asked)


@feature.on(actions.AnnouncedTable)
async def announced_table(request: Request, asked: actions.AnnouncedTable) -> Screen:
    return await race_table(request, actions.RaceTable(asked.race_id))


@feature.on(actions.AnnouncedRematch)
async def announced_rematch(request: Request, asked: actions.AnnouncedRematch) -> Screen:
    return await rematch(request, actions.Rematch(asked.race_id))


@feature.on(actions.AnnouncedTeeOff)
async def announced_tee_off(request: Request, asked: actions.AnnouncedTeeOff) -> Screen:
    return await tee_off(request, actions.TeeOff(asked.race_id))


@feature.on(actions.AskForLastCall)
async def ask_for_last_call(request: Request, asked: actions.AskForLastCall) -> Screen:
    race = await closing.preview(request.ctx, request.player, asked.race_id, manager=request.from_manager)
    if closing.awaits_last_call(race.contest):
        return screens.confirm_last_call(race)
    return await _after_press(request, race)


@feature.on(actions.GiveLastCall)
async def give_last_call(request: Request, asked: actions.GiveLastCall) -> Screen:
    """Give the last call. If the race has no live card for the bot to post it beside, the reply is the post."""
    race, given = await closing.give_last_call(request.ctx, request.player, asked.race_id, manager=request.from_manager)
    if given and await announcing.channel_of(request.ctx, race.contest) is None and await may_post(request):
        with request.for_the_club():
            return announcements.last_call(race)
    return await _after_press(request, race)


@feature.on(actions.Races)
async def list_races(request: Request, asked: actions.Races) -> Screen:
    """List the open contests of the other kinds, then the races, and then the other kinds' finished ones."""
    others = [await kind.listing(request, rows=_MOST_OF_ANOTHER_KIND) for kind in kinds.every()]
    first, start = [row for other in others for row in other.rows], asked.page * _PER_PAGE
    races = await viewing.listed(request.ctx, request.player.club_id, max(0, start - len(first)), _PER_PAGE + 1)
    rows, other_lists = [*first[start:], *map(screens.listed, races)], [b for other in others for b in other.buttons]
    shown = [*rows, *(row for other in others for row in other.finished)][:_PER_PAGE]
    return screens.listing(shown, asked.page, len(rows) > _PER_PAGE, other_lists)
