"""Showing a round as it stands. Every feature that leads into a round ends here."""

from dataclasses import replace

from bot.discord_ui.features.daily import screens as daily_screens
from bot.discord_ui.features.practice import screens as practice_screens
from bot.discord_ui.features.races import screens as race_screens
from bot.discord_ui.features.together import screens as together_screens
from bot.discord_ui.features.tournaments import screens as tournament_screens
from bot.discord_ui.rounds import board, result
from bot.discord_ui.rounds.news import with_news
from bot.discord_ui.shared import newcomers
from bot.discord_ui.shared.posting import as_poster, may_post
from bot.discord_ui.shared.review_links import back_to
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button, Place, Screen
from bot.discord_ui.transport.text import lines
from bot.model.rounds import Kind, Round
from bot.model.views import Play
from bot.services import practice
from bot.services.coaching import reviews
from bot.services.contests.daily import attempts
from bot.services.contests.races import viewing
from bot.services.contests.tournaments import viewing as tournament_viewing
from bot.services.members import profile
from bot.services.play import history, moves
from bot.services.standings import bests
from bot.services.together import credit


async def present(request: Request, play: Play, note: str = "") -> Screen:
    """The board, the end of the hole, or the result."""
    ctx, player, round_ = request.ctx, request.player, play.round
    if round_.final:
        scorecard = await history.scorecard(ctx, player, round_.id)
        if round_.shared:
            screen = together_screens.result(scorecard, await credit.teamwork(ctx, round_))
            return (
                screen
                if request.on_public_message
                else replace(screen, preferences=await profile.preferences(ctx, player))
            )
        sequel, onward = await _sequel(request, round_)
        if round_.day and await history.is_first_daily(ctx, player, round_.day):
            sequel = lines(sequel, newcomers.first_daily())
        screen = result.final(play, player.name, scorecard, await bests.set_by(ctx, play), sequel, onward)
        return await with_news(request, screen, play.round)
    owner = player.name
    if round_.shared:
        owner, note = "", together_screens.who_pressed(await credit.last_press(ctx, play))
    if play.board.over:
        records, outlook = await bests.set_by(ctx, play), await _outlook(request, round_)
        return board.at_end(play, owner, ctx.clock(), records, outlook, note)
    screen = board.in_play(play, owner, ctx.clock(), note)
    if play.revision[1:] == (1, 0) and (round_.shared or await history.is_learning(ctx, player)):
        # Above the rest, so that on a phone, which holds a message by its foot, no button moves when it goes.
        return replace(screen, parts=[newcomers.primer(), *screen.parts])
    return screen


async def go_back_to(request: Request, round_id: int, *, post: bool) -> Screen:
    """A public round goes on in public, in the club where it began. Without `post`, on the board that is there.

    Where no board may be posted there may well be none, so it is posted all the same, to be kept private and played.
    """
    play = await moves.view(request.ctx, request.player, round_id)
    if not play.round.public or play.round.final or play.round.club_id != request.player.club_id:
        return await present(request, play)
    if post or not await may_post(request):
        with (await as_poster(request)).for_the_club():
            return replace(await present(request, play), place=Place.PUBLIC)
    return board.still_public(play)


async def _outlook(request: Request, round_: Round) -> str:
    """What pressing Finish would give."""
    match round_.kind:
        case Kind.DAILY:
            return daily_screens.earned(round_, await attempts.place(request.ctx, round_))
        case Kind.PRACTICE | Kind.RACE | Kind.TOURNAMENT | Kind.TOGETHER:
            return ""


async def _sequel(request: Request, round_: Round) -> tuple[str, list[Button]]:
    """What a result means in its own kind of round, and where to go next."""
    ctx = request.ctx
    match round_.kind:
        case Kind.PRACTICE:
            tries = await practice.first_tries(ctx, round_, round_.club_id) if round_.source_id else []
            text, onward = practice_screens.sequel(round_, tries)
            return text, [*onward, *back_to(round_, await reviews.behind(ctx, round_))]
        case Kind.DAILY:
            return daily_screens.sequel(round_, await attempts.standing(ctx, round_), can_share=request.has_audience)
        case Kind.RACE:
            return race_screens.sequel(round_, await viewing.view(ctx, round_.club_id, round_.contest_id or 0))
        case Kind.TOURNAMENT:
            return tournament_screens.sequel(round_, await tournament_viewing.of_round(ctx, round_))
        case Kind.TOGETHER:
            raise ValueError("a shared board has a result of its own")
