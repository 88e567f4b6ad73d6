"""`/golf tournament`, and the question about its start."""

from bot.discord_ui.features.tournaments import actions, replies, starts
from bot.discord_ui.shared.durations import seconds_in
from bot.discord_ui.shared.managers import check_postable, managed_club
from bot.discord_ui.shared.posting import channel_for_posts
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Place, Screen
from bot.model.refusals import NotOnOffer
from bot.model.refusals.clubs import BotNotHere
from bot.model.refusals.contests import BadDuration
from bot.model.tournaments import Terms
from bot.services.clubs import settings
from bot.services.contests.tournaments import hosting
from bot.services.contests.tournaments import refusals as no

feature = Feature()


def _check_may_repeat(request: Request) -> None:
    if request.interaction.guild_id is None:
        raise BotNotHere
    managed_club(request)
    check_postable(request, request.interaction.channel_id or 0)


async def host(request: Request, terms: Terms, starts_in: str | None, round_time: str | None) -> Screen:
    """Open a tournament, or first ask which start is meant."""
    ctx, player, now = request.ctx, request.player, request.ctx.clock()
    if terms.weekly:
        _check_may_repeat(request)
    meant = [] if starts_in is None else starts.meant(starts_in, now, await settings.chosen_zone(ctx, player.club_id))
    if starts_in is not None and not meant:
        raise no.BadStart
    try:
        terms = terms._replace(seconds=None if round_time is None else seconds_in(round_time, now))
    except BadDuration:
        raise no.BadRoundLength from None
    await replies.check_audience(request)
    if len(meant) > 1:
        return starts.question(await hosting.draft(ctx, player, terms, channel_for_posts(request)), meant)
    bracket = await hosting.host(ctx, player, terms, channel_for_posts(request), meant[0] if meant else None)
    return replies.CARD.reply(request, bracket.tournament.id, bracket, Place.PUBLIC)


async def suggest_starts(request: Request, typed: str) -> list[tuple[str, str]]:
    zone = await settings.chosen_zone(request.ctx, request.player.club_id)
    return starts.suggestions(typed, request.ctx.clock(), zone)


@feature.on(actions.PickStart)
async def pick_start(request: Request, asked: actions.PickStart) -> Screen:
    if not asked.start.isdecimal():
        raise NotOnOffer
    await replies.check_audience(request)
    bracket, opened = await hosting.open_draft(
        request.ctx, request.player, asked.draft_id, int(asked.start), manager=request.from_manager
    )
    if not opened:
        return await replies.details(request, bracket)
    return replies.CARD.reply(request, asked.draft_id, bracket, Place.PUBLIC)
