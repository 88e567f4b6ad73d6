"""Showing a round as it stands. Every feature that leads into a round ends here."""

from dataclasses import replace
from functools import partial

from bot.discord_ui.rounds import board, result, tips
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.posting import as_poster, may_post
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Place, Screen
from bot.discord_ui.transport.text import lines
from bot.model.views import Play
from bot.services.play import moves
from bot.services.standings import bests, catch_ups


async def present(request: Request, play: Play, note: str = "") -> Screen:
    """Show the board, the end of the hole or the result, whichever the round has reached. `note` goes above a board."""
    ctx, player, kind = request.ctx, request.player, kinds.of(play.round.kind)
    if play.round.final:
        return await result.show(request, play)
    owner = "" if play.round.shared else player.name
    note, footnote = lines(await kind.board_note(request, play), note), await kind.board_footnote(request, play)
    if play.board.over:
        return board.at_end(play, owner, await bests.set_by(ctx, play), note, footnote)
    screen = board.in_play(play, owner, note, footnote, keeps_streak=await catch_ups.keeps_streak(ctx, play.round))
    if play.learning and not play.preferences.taught and not play.hint:
        # A phone anchors a message at its foot, so a tip at the top moves no button when it changes.
        return replace(screen, parts=[tips.tip(play), *screen.parts])
    return screen


async def go_back_to(request: Request, round_id: int, *, post: bool) -> Screen:
    """Return to an unfinished round.

    A public round continues in public, in the club where it began. With `post` it gets a new board, and otherwise the
    member is sent to the board that is there.

    If the member may not post here, the old board may not exist. A new one is then sent, which the gates keep private.
    """
    play = await moves.view(request.ctx, request.player, round_id)
    if not play.round.public or play.round.final or play.round.club_id != request.player.club_id:
        return await present(request, play)
    if post or not await may_post(request):
        return await post_board(await as_poster(request), play)
    return board.still_public(play)


async def post_board(request: Request, play: Play) -> Screen:
    """Show a public round in a new message."""
    posted = partial(kinds.of(play.round.kind).board_posted, request, play.round)
    with request.for_the_club():
        return replace(await present(request, play), place=Place.PUBLIC, on_shown=posted)
