from dataclasses import replace
from datetime import date
from functools import partial

from bot.discord_ui.features.daily import actions, card, catch_up, refusals, story
from bot.discord_ui.features.daily.kind import DailyScreens
from bot.discord_ui.features.play.actions import Advance
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.rounds import figures
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared.posting import as_poster
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.live_cards import LiveCard
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature, forward
from bot.discord_ui.transport.screen import Reply, Screen
from bot.locales import typed
from bot.model.calendar import ONE_DAY
from bot.model.honours import STREAK
from bot.model.jobs import JobKind
from bot.model.refusals import NotOnOffer
from bot.services.contests.daily import attempts, cards, catching_up, posts, sharing
from bot.services.contests.daily import story as stories
from bot.services.members import profile
from bot.services.play import moves
from bot.services.play.posting import note_lost_post, note_post
from bot.services.seasons import honours


async def _share_by_itself(request: Request, asked: Action | None) -> Screen | None:
    ctx, player = request.ctx, request.player
    if not isinstance(asked, Advance) or request.replies_kept_private:
        return None
    if (play := await sharing.due(ctx, player, asked.round_id)) is None:
        return None
    with (await as_poster(request)).for_the_club():
        screen = await DailyScreens().post(request, play)
    await note_post(ctx, play.round)
    return replace(screen, on_lost=partial(note_lost_post, ctx, play.round))


feature = Feature()
feature.explains(refusals.explain, refusals.explain_catch_up)
feature.add_live_cards(
    LiveCard(
        JobKind.DAILY_CARD,
        cards.view,
        card.live_card,
        moved=card.moved,
        subject_of=lambda action: action.daily_id if isinstance(action, actions.OnCard) else None,
        changes_at=lambda day, _now: day.changes_at,
    )
)
feature.add_announcement(JobKind.DAILY_POST, posts.post_card, card.daily_post)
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
async def table_from_card(request: Request, asked: actions.TableFromCard) -> Reply:
    day = await attempts.day_of(request.ctx, request.player.club_id, asked.daily_id) - asked.yesterday * ONE_DAY
    return await forward(request, Leaderboard(day=str(day)))


@feature.on(actions.StoryFromCard)
async def story_from_card(request: Request, asked: actions.StoryFromCard) -> Screen:
    ctx, player = request.ctx, request.player
    day = await attempts.day_of(ctx, player.club_id, asked.daily_id) - asked.yesterday * ONE_DAY
    if (found := await stories.of_day(ctx, player.club_id, day)) is None:
        raise NotOnOffer
    return story.screen(found, player.id, await profile.preferences(ctx, player))


@feature.on(actions.ReviewFromCard)
async def review_from_card(request: Request, asked: actions.ReviewFromCard) -> Reply:
    return await _review(request, await attempts.day_of(request.ctx, request.player.club_id, asked.daily_id) - ONE_DAY)


@feature.on(actions.ReviewDay)
async def review_day(request: Request, asked: actions.ReviewDay) -> Reply:
    try:
        day = date.fromisoformat(asked.day)
    except ValueError:
        raise NotOnOffer from None
    return await _review(request, day)


async def _review(request: Request, day: date) -> Reply:
    mine = await attempts.on_day(request.ctx, request.player, day)
    return await forward(request, Review(mine.id, 0))


@feature.on(actions.AutoShare)
async def auto_share(request: Request, asked: actions.AutoShare) -> Screen:
    play = await moves.view(request.ctx, request.player, asked.round_id)
    await sharing.choose(request.ctx, request.player, asked.on)
    return await (figures.show(request, play) if play.round.final else present(request, play))


async def begin(request: Request, when: str | None) -> Screen:
    return await present(request, await attempts.begin(request.ctx, request.player, when and typed.day(when)))


def _opened_the_daily(request: Request, action: Action | None) -> bool:
    if action:
        return isinstance(action, actions.Daily | actions.PlayFromCard)
    command = request.interaction.command
    return command is not None and command.qualified_name == "golf daily" and not request.interaction.namespace.date


async def _offer_catch_up(request: Request, action: Action | None) -> Screen | None:
    """Offer a catch-up in a message of its own. On the board, the offer would move the buttons when it went away."""
    if not _opened_the_daily(request, action):
        return None
    streak = await catching_up.offer_beside_daily(request.ctx, request.player)
    return catch_up.beside_daily(streak) if streak else None


async def _tell_catch_up_outcome(request: Request, action: Action | None) -> Screen | None:
    if not isinstance(action, Advance):
        return None
    if (found := await catching_up.outcome(request.ctx, request.player, action.round_id)) is None:
        return None
    long_enough = found.kept and found.streak.days >= STREAK
    earned = await honours.claim_for_streak(request.ctx, found.club_id, request.player.id) if long_enough else []
    return catch_up.outcome(found, earned)


@feature.on(actions.CatchUp)
async def play_missed_day(request: Request, asked: actions.CatchUp) -> Screen:
    try:
        day = date.fromisoformat(asked.day)
    except ValueError:
        raise NotOnOffer from None
    return await present(request, await catching_up.begin(request.ctx, request.player, day))


feature.follow_ups += [_offer_catch_up, _tell_catch_up_outcome]
