from dataclasses import replace
from datetime import date
from functools import partial

from bot.discord_ui.features.daily import actions, posting, refusals, screens
from bot.discord_ui.features.play.actions import Advance
from bot.discord_ui.features.play.present import present
from bot.discord_ui.features.posting.handlers import as_poster
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.review.handlers import review
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.features.standings.handlers import show_table
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.locales import typed
from bot.model.calendar import ONE_DAY
from bot.model.jobs import JobKind
from bot.model.refusals import NotOnOffer
from bot.services.contests.daily import attempts, sharing
from bot.services.play import moves
from bot.services.play.posting import note_lost_post, note_post


async def _share_by_itself(request: Request, asked: Action | None) -> Screen | None:
    ctx, player = request.ctx, request.player
    if not isinstance(asked, Advance) or request.replies_kept_private:
        return None
    if (play := await sharing.due(ctx, player, asked.round_id)) is None:
        return None
    standing, leaders = await attempts.standing(ctx, play.round), await attempts.table_to_share(ctx, play.round)
    with (await as_poster(request)).for_the_club():
        screen = screens.shared(play, player.name, standing, leaders)
    await note_post(ctx, play.round)
    return replace(screen, on_lost=partial(note_lost_post, ctx, play.round))


feature = Feature()
feature.explains(refusals.explain)
feature.senders[JobKind.DAILY_POST] = posting.send_card
feature.senders[JobKind.DAILY_CARD] = posting.edit_card
feature.card_refreshers.append(posting.freshen)
feature.follow_ups.append(_share_by_itself)


@feature.on(actions.Daily)
async def todays_hole(request: Request, _asked: actions.Daily) -> Screen:
    return await begin(request, None)


@feature.on(actions.PlayFromCard)
async def play_from_card(request: Request, _asked: actions.PlayFromCard) -> Screen:
    return await begin(request, None)


@feature.on(actions.Practise)
async def practise(request: Request, asked: actions.Practise) -> Screen:
    return await begin(request, asked.day)


@feature.on(actions.TableFromCard)
async def table_from_card(request: Request, asked: actions.TableFromCard) -> Screen:
    day = await attempts.day_of(request.ctx, request.player.club_id, asked.daily_id) - asked.yesterday * ONE_DAY
    return await show_table(request, Leaderboard(), str(day), public=False)


@feature.on(actions.ReviewFromCard)
async def review_from_card(request: Request, asked: actions.ReviewFromCard) -> Screen:
    return await _review(request, await attempts.day_of(request.ctx, request.player.club_id, asked.daily_id) - ONE_DAY)


@feature.on(actions.ReviewDay)
async def review_day(request: Request, asked: actions.ReviewDay) -> Screen:
    try:
        day = date.fromisoformat(asked.day)
    except ValueError:
        raise NotOnOffer from None
    return await _review(request, day)


async def _review(request: Request, day: date) -> Screen:
    mine = await attempts.on_day(request.ctx, request.player, day)
    return await review(request, Review(mine.id, 0))


@feature.on(actions.AutoShare)
async def auto_share(request: Request, asked: actions.AutoShare) -> Screen:
    play = await moves.view(request.ctx, request.player, asked.round_id)
    await sharing.choose(request.ctx, request.player, asked.on)
    return await present(request, play)


async def begin(request: Request, when: str | None) -> Screen:
    return await present(request, await attempts.begin(request.ctx, request.player, when and typed.day(when)))


async def suggest_days(request: Request, text: str) -> list[tuple[str, str]]:
    today, closed = await attempts.past_days(request.ctx, request.player.club_id)
    return screens.day_suggestions(closed, today, text)
