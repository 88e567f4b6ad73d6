from dataclasses import replace
from functools import partial

from bot.discord_ui.features.tournaments import actions, managing, refusals, replies, screens
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared.posting import channel_for_posts, may_post
from bot.discord_ui.transport.live_cards import LiveCard
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Place, Screen
from bot.model.tournaments import Phase, RulingKind
from bot.services.contests import exclusion
from bot.services.contests.tournaments import announcing, entering, hosting, ruling, topics, viewing
from bot.services.contests.tournaments.bracket import Bracket

_PER_PAGE = 3


feature = Feature()
feature.explains(refusals.explain_opening, refusals.explain_entering, refusals.explain_ruling)
feature.add_live_cards(replies.CARD, LiveCard(topics.RESULT, viewing.view, screens.result))
feature.add_announcement(topics.STAGE, announcing.post_stage, screens.stage_opened)
feature.add_announcement(topics.RESULT, announcing.post_result, screens.result)


async def _view(request: Request, asked: actions.OnTournament) -> Bracket:
    return await viewing.view(request.ctx, request.player.club_id, asked.tournament_id)


async def _announcement(request: Request, bracket: Bracket) -> Screen | None:
    """Open the stage that is due, if there is one, and return its announcement as the reply to this press."""
    if not bracket.between_stages:
        return None
    if channel_id := bracket.tournament.channel_id:
        # The bot is about to post it, and a reply anywhere else would start a clock that the entrants cannot see.
        if request.interaction.channel_id != channel_id or not await may_post(request):
            return None
    else:
        await replies.check_audience(request)
    opened = await announcing.open_stage(request.ctx, request.player.club_id, bracket.tournament.id, by_press=True)
    if opened is None:
        return None
    with request.for_the_club():
        return replace(screens.stage_opened(opened), on_lost=partial(announcing.take_back, request.ctx, opened))


@feature.on(actions.Join)
async def join(request: Request, asked: actions.Join) -> Screen:
    return await replies.after_press(request, await entering.join(request.ctx, request.player, asked.tournament_id))


@feature.on(actions.Leave)
async def leave(request: Request, asked: actions.Leave) -> Screen:
    bracket = await entering.leave(request.ctx, request.player, asked.tournament_id, after_start=False)
    started = bracket.tournament.phase is Phase.RUNNING and bracket.entrant_of(request.player.id)
    return screens.confirm_leaving(bracket) if started else await replies.after_press(request, bracket)


@feature.on(actions.Withdraw)
async def withdraw(request: Request, asked: actions.Withdraw) -> Screen:
    return await replies.details(
        request, await entering.leave(request.ctx, request.player, asked.tournament_id, after_start=True)
    )


@feature.on(actions.TeeOff)
async def tee_off(request: Request, asked: actions.TeeOff) -> Screen:
    bracket = await _view(request, asked)
    if bracket.takes_latecomers and not (bracket.open_stage and bracket.open_stage.seat_of(request.player.id)):
        bracket = await entering.join(request.ctx, request.player, asked.tournament_id)
    if announcement := await _announcement(request, bracket):
        return announcement
    board = await present(request, await entering.tee_off(request.ctx, request.player, asked.tournament_id))
    return replace(board, place=Place.PRIVATE)


@feature.on(actions.Refresh)
async def refresh(request: Request, asked: actions.Refresh) -> Screen:
    announcement = await _announcement(request, await _view(request, asked))
    return announcement or await replies.after_press(request, await _view(request, asked))


@feature.on(actions.Details)
async def details(request: Request, asked: actions.Details) -> Screen:
    return await replies.details(request, await _view(request, asked), asked.page)


@feature.on(actions.PostLiveCard)
async def post_live_card(request: Request, asked: actions.PostLiveCard) -> Screen:
    await exclusion.check_poster(request.ctx, request.player)
    bracket = await _view(request, asked)
    if (channel_id := channel_for_posts(request)) and await may_post(request):
        bracket = await hosting.move_to(request.ctx, bracket, request.player.id, channel_id)
    return replies.CARD.reply(request, bracket.tournament.id, bracket, Place.PUBLIC)


@feature.on(actions.AnnouncedTeeOff)
async def announced_tee_off(request: Request, asked: actions.AnnouncedTeeOff) -> Screen:
    return await tee_off(request, actions.TeeOff(asked.tournament_id))


@feature.on(actions.AnnouncedDetails)
async def announced_details(request: Request, asked: actions.AnnouncedDetails) -> Screen:
    return await details(request, actions.Details(asked.tournament_id))


@feature.on(actions.Tournaments)
async def list_tournaments(request: Request, asked: actions.Tournaments) -> Screen:
    found = await viewing.listed(request.ctx, request.player.club_id, asked.page * _PER_PAGE, _PER_PAGE + 1)
    return screens.listing(found[:_PER_PAGE], asked.page, len(found) > _PER_PAGE)


@feature.on(actions.Start)
async def start(request: Request, asked: actions.Start) -> Screen:
    bracket = await ruling.start(request.ctx, replies.official(request), asked.tournament_id)
    if bracket.tournament.channel_id is None and await may_post(request):
        return await refresh(request, actions.Refresh(asked.tournament_id))
    return await replies.after_press(request, bracket)


async def _preview(request: Request, asked: actions.OnTournament, deed: RulingKind) -> Bracket:
    return await ruling.preview(request.ctx, replies.official(request), asked.tournament_id, deed)


@feature.on(actions.Manage)
async def manage(request: Request, asked: actions.Manage) -> Screen:
    return managing.controls(await _preview(request, asked, RulingKind.CANCELLED), asked.page, request.player.id)


@feature.on(actions.AskToEnd)
async def ask_to_end(request: Request, asked: actions.AskToEnd) -> Screen:
    bracket = await _preview(request, asked, RulingKind.ENDED_STAGE)
    return managing.confirm_end(bracket, ruling.stage_to_end(bracket, asked.stage))


@feature.on(actions.EndStage)
async def end_stage(request: Request, asked: actions.EndStage) -> Screen:
    return await replies.details(
        request, await ruling.end_stage(request.ctx, replies.official(request), asked.tournament_id, asked.stage)
    )


@feature.on(actions.AskToRemove)
async def ask_to_remove(request: Request, asked: actions.AskToRemove) -> Screen:
    bracket = await _preview(request, asked, RulingKind.REMOVED)
    return managing.confirm_removal(bracket, ruling.entrant_to_remove(bracket, asked.entrant_id))


@feature.on(actions.Remove)
async def remove(request: Request, asked: actions.Remove) -> Screen:
    return await replies.details(
        request, await ruling.remove(request.ctx, replies.official(request), asked.tournament_id, asked.entrant_id)
    )


@feature.on(actions.AskToCancel)
async def ask_to_cancel(request: Request, asked: actions.AskToCancel) -> Screen:
    return managing.confirm_cancel(await _preview(request, asked, RulingKind.CANCELLED))


@feature.on(actions.Cancel)
async def cancel(request: Request, asked: actions.Cancel) -> Screen:
    """Cancel the tournament. Where the bot cannot post, the reply tells its entrants."""
    bracket = await ruling.cancel(request.ctx, replies.official(request), asked.tournament_id)
    if bracket.tournament.channel_id is None and bracket.left_waiting and await may_post(request):
        with request.for_the_club():
            return screens.result(bracket)
    return await replies.details(request, bracket)
