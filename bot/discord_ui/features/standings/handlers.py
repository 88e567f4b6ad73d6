from datetime import date

from bot.discord_ui.features.standings import actions, record, screens, seasons
from bot.discord_ui.features.standings.views import CHAMPIONS, LAST_MONTH, VIEWS
from bot.discord_ui.shared.new_rounds import nothing_yet
from bot.discord_ui.shared.posting import as_poster
from bot.discord_ui.shared.season_words import month_of_key
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.discord_ui.transport.text import plain
from bot.locales import _, typed
from bot.model.refusals import NotOnOffer
from bot.model.refusals.contests import TableHasNoDate
from bot.services.members import profile
from bot.services.seasons import viewing
from bot.services.standings import bests, stats, tables

feature = Feature()


@feature.on(actions.Leaderboard)
async def leaderboard(request: Request, asked: actions.Leaderboard) -> Screen:
    return await show_table(request, asked, asked.day or None, public=False)


async def show_table(request: Request, asked: actions.Leaderboard, when: str | None, *, public: bool) -> Screen:
    if asked.view == CHAMPIONS:
        if when is not None:
            raise TableHasNoDate
        return await show_roll(request, asked.page, public=public)
    if asked.view not in VIEWS:
        raise NotOnOffer
    view = VIEWS[asked.view]
    if view is LAST_MONTH:
        if when is None:
            return await show_season(request, None, asked.page, public=public)
        view = VIEWS["month"]
    if when is not None and view.past_title is None:
        raise TableHasNoDate
    dated, page = await tables.on_day(
        request.ctx, request.player, view.table, asked.page, typed.day(when) if when else view.when
    )
    with (await as_poster(request, public)).for_the_club(public):
        return screens.leaderboard(view, dated, page, public=public)


@feature.on(actions.Stats)
async def own_stats(request: Request, _asked: actions.Stats) -> Screen:
    return await member_stats(request, request.player.id, request.player.name)


async def member_stats(request: Request, member_id: int, name: str) -> Screen:
    if found := await stats.of_member(request.ctx, request.player, member_id):
        own = member_id == request.player.id
        return record.stats(found, await profile.preferences(request.ctx, request.player), own=own)
    if member_id == request.player.id:
        return nothing_yet(_("You have not played here yet."))
    return nothing_yet(_("**{name}** has not played here yet.", name=plain(name)))


@feature.on(actions.Bests)
async def personal_bests(request: Request, _asked: actions.Bests) -> Screen:
    ctx, player = request.ctx, request.player
    return record.personal_bests(await bests.of_member(ctx, player), await profile.preferences(ctx, player))


async def show_season(request: Request, month: date | None, page: int, *, public: bool) -> Screen:
    table = await viewing.table(request.ctx, request.player.club_id, month, page, request.player.id)
    with (await as_poster(request, public)).for_the_club(public):
        return seasons.season_table(table, public=public)


async def show_roll(request: Request, page: int, *, public: bool) -> Screen:
    with (await as_poster(request, public)).for_the_club(public):
        return seasons.roll(await viewing.roll(request.ctx, request.player.club_id), page, public=public)


@feature.on(actions.SeasonTable)
async def season_table(request: Request, asked: actions.SeasonTable) -> Screen:
    return await show_season(request, month_of_key(asked.month), asked.page, public=False)


@feature.on(actions.Roll)
async def roll(request: Request, asked: actions.Roll) -> Screen:
    return await show_roll(request, asked.page, public=False)
