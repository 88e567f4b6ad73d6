from dataclasses import replace
from datetime import date
from typing import Any

from bot.discord_ui.features.standings import actions, details, everywhere, month, record, screens, seasons
from bot.discord_ui.features.standings.views import CHAMPIONS, LAST_MONTH, MONTH, named
from bot.discord_ui.shared.new_rounds import nothing_yet
from bot.discord_ui.shared.posting import as_poster
from bot.discord_ui.shared.season_words import month_of_key, month_title
from bot.discord_ui.shared.table_views import View
from bot.discord_ui.shared.whose import discord_id_in, is_alone
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Part, Place, Screen
from bot.discord_ui.transport.text import plain
from bot.locales import _, typed
from bot.model.refusals import NotOnOffer
from bot.model.refusals.contests import TableHasNoDate
from bot.model.seasons import last_day
from bot.services.members import profile
from bot.services.seasons import viewing
from bot.services.standings import bests, stats, tables

feature = Feature()


async def _in_own_look(request: Request, screen: Screen) -> Screen:
    if screen.place is Place.PUBLIC and request.has_audience:
        return screen
    return replace(screen, preferences=await profile.preferences(request.ctx, request.player))


@feature.on(actions.Leaderboard)
async def leaderboard(request: Request, asked: actions.Leaderboard) -> Screen:
    return await show_table(request, asked, asked.day or None, public=False)


async def show_table(request: Request, asked: actions.Leaderboard, when: str | None, *, public: bool) -> Screen:
    if asked.view == CHAMPIONS:
        if when is not None:
            raise TableHasNoDate
        return await show_roll(request, asked.page, public=public)
    if (view := named(asked.view)) is None:
        raise NotOnOffer
    if view is LAST_MONTH:
        if when is None:
            return await show_season(request, None, asked.page, public=public)
        view = MONTH
    if when is not None and view.past_title is None:
        raise TableHasNoDate
    return await _show_view(request, view, asked, typed.day(when) if when else view.when, public=public)


async def _show_view(
    request: Request, view: View[Any], asked: actions.Leaderboard, when: str | None, *, public: bool
) -> Screen:
    ctx, player = request.ctx, request.player
    dated, page = await tables.on_day(ctx, player, view.table, asked.page, when)
    day = None if dated.day == dated.today.date else dated.day
    if own := await _own_places(request, view, screens.title_of(view, dated), day):
        buttons = screens.next_steps(view, dated, page, public=False)
        return await _in_own_look(request, screens.laid_out(own, screens.entry_of(view, dated), buttons, public=False))
    totals = None
    if view is MONTH and page.size and not asked.page and not asked.as_table:
        runners = [row.entry.member_id for row in month.runners(page, public=public)]
        totals = await tables.running_totals(ctx, player.club_id, runners, dated.day)
    with (await as_poster(request, public)).for_the_club(public):
        chart = month.chart(screens.title_of(view, dated), page, totals, public=public) if totals else None
        return await _in_own_look(request, screens.leaderboard(view, dated, page, chart, public=public))


async def _own_places(request: Request, view: View[Any], title: str, day: date | None) -> list[Part] | None:
    """What a member who is alone sees in place of a table, if they also play in other clubs."""
    if not is_alone(request):
        return None
    rows = await tables.in_each_club(request.ctx, request.player, view.table, day)
    if rows.keys() <= {request.player.club_id}:
        return None
    named = {everywhere.club(request, club_id): row for club_id, row in rows.items()}
    return everywhere.places(view, title, named)


async def show_season(request: Request, first: date | None, page: int, *, public: bool) -> Screen:
    table = await viewing.table(request.ctx, request.player.club_id, first, page, request.player.id)
    if own := await _own_places(request, LAST_MONTH, month_title(table.month), last_day(table.month)):
        entry = LAST_MONTH if table.is_last_month else None
        return await _in_own_look(request, screens.laid_out(own, entry, [], public=False))
    with (await as_poster(request, public)).for_the_club(public):
        return await _in_own_look(request, seasons.season_table(table, public=public))


async def show_roll(request: Request, page: int, *, public: bool) -> Screen:
    alone = is_alone(request)
    titles = await viewing.roll(request.ctx, request.player, alone=alone)
    own_id = None if public and not alone else request.player.id
    with (await as_poster(request, public)).for_the_club(public):
        return await _in_own_look(request, seasons.roll(titles, page, own_id, alone=alone))


@feature.on(actions.SeasonTable)
async def season_table(request: Request, asked: actions.SeasonTable) -> Screen:
    return await show_season(request, month_of_key(asked.month), asked.page, public=False)


@feature.on(actions.Roll)
async def roll(request: Request, asked: actions.Roll) -> Screen:
    return await show_roll(request, asked.page, public=False)


@feature.on(actions.Stats)
async def stats_pressed(request: Request, asked: actions.Stats) -> Screen:
    if asked.part and asked.part not in details.PARTS:
        raise NotOnOffer
    return await member_stats(
        request, discord_id_in(asked.member) if asked.member else request.player.id, part=asked.part
    )


async def member_stats(request: Request, member_id: int, name: str = "", part: str = "") -> Screen:
    own, alone = member_id == request.player.id, is_alone(request)
    if found := await stats.of_member(request.ctx, request.player, member_id, alone=alone, all_rivals=part == "rivals"):
        screen = (
            details.screen(found, part, own=own) if part else record.stats(found, own=own, everywhere=own and alone)
        )
        return await _in_own_look(request, screen)
    if own:
        return nothing_yet(_("You have not played yet.") if alone else _("You have not played here yet."))
    return nothing_yet(
        _("**{name}** has not played here yet.", name=plain(name)) if name else _("That member has no record here.")
    )


@feature.on(actions.Bests)
async def personal_bests(request: Request, _asked: actions.Bests) -> Screen:
    return await _in_own_look(request, details.personal_bests(await bests.of_member(request.ctx, request.player)))
