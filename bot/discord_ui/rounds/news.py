"""What a result or a review adds: new honours, and last month's champion."""

from dataclasses import replace
from functools import partial

from bot.discord_ui.shared.season_words import honour_words, who_won
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Screen
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, list_of, ngettext
from bot.model.honours import Honour
from bot.model.rounds import Round
from bot.services.seasons import honours, viewing


def _listed(which: list[Honour]) -> str:
    return list_of([f"**{honour_words(honour)[0]}**" for honour in which])


def new_honours(fresh: list[Honour]) -> str:
    told = ngettext("New honour: {names}!", "New honours: {names}!", len(fresh), names=_listed(fresh))
    if len(fresh) == 1:
        told = dotted(told, honour_words(fresh[0])[1])
    return f"🎉 {told}" if fresh else ""


def _honours(news: honours.News) -> str:
    """Name the honours that a round earned. After the first showing they are named in small print."""
    fresh, here = news
    return lines(new_honours(fresh), small(_("Earned here: {names}", names=_listed(here))) if here else "")


async def with_news(request: Request, screen: Screen, round_: Round, reviewed: int | None = None) -> Screen:
    """Add the news to the result of a member's own round or, with `reviewed`, to the summary of that hole's review."""
    if round_.member_id != request.player.id:
        return screen
    season = await viewing.news_for(request.ctx, round_) if reviewed is None else None
    news = await honours.claim_news(request.ctx, round_, reviewed)
    lead, *rest = screen.parts
    if text := lines(_honours(news), who_won(season) if season else ""):
        screen = replace(screen, parts=[lead, text, *rest])
    return (
        replace(screen, on_lost=partial(honours.mark_untold, request.ctx, round_, news.fresh)) if news.fresh else screen
    )
