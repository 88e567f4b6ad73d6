"""What a result or a review adds: new honours, and last month's champion."""

from dataclasses import replace
from functools import partial

from bot.discord_ui.shared.season_words import honour_words, who_won
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Screen
from bot.locales import _, list_of, ngettext
from bot.model.honours import Honour
from bot.model.rounds import Round
from bot.services.seasons import honours, viewing

_NAMED = 2
"""A result counts more new honours than this, and leaves their names to the screen behind it."""


def _listed(which: list[Honour]) -> str:
    return list_of([f"**{honour_words(honour)[0]}**" for honour in which])


def new_honours(fresh: list[Honour]) -> str:
    if len(fresh) > _NAMED:
        return "🏅 " + ngettext("{n} new honour!", "{n} new honours!", len(fresh))
    told = ngettext("New honour: {names}!", "New honours: {names}!", len(fresh), names=_listed(fresh))
    return f"🏅 {told}" if fresh else ""


async def earned_in(request: Request, round_: Round) -> str:
    """Name all the honours that a round earned."""
    news = await honours.claim_news(request.ctx, round_)
    earned = news.fresh + news.earned_here
    return "🏅 " + _("Earned here: {names}", names=_listed(earned)) if earned else ""


async def with_news(
    request: Request, screen: Screen, round_: Round, reviewed: int | None = None, *, otherwise: str = ""
) -> Screen:
    """Add one line of news to the result of a member's own round or, with `reviewed`, to the review of that hole.

    It tells last month's champion, or else the round's new honours, or else `otherwise`.
    """
    if round_.member_id != request.player.id:
        return screen
    season = await viewing.news_for(request.ctx, round_) if reviewed is None else None
    fresh = [] if season else (await honours.claim_news(request.ctx, round_, reviewed)).fresh
    lead, *rest = screen.parts
    screen = replace(screen, parts=[lead, who_won(season) if season else new_honours(fresh) or otherwise, *rest])
    return replace(screen, on_lost=partial(honours.mark_untold, request.ctx, round_, fresh)) if fresh else screen
