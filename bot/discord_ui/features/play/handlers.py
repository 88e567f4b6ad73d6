"""The presses on a board and on a result, for every kind of round."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.discord_ui.features.play import actions, refusals
from bot.discord_ui.rounds import board
from bot.discord_ui.rounds.present import go_back_to, present
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.posting import as_poster
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Place, Reply, Screen
from bot.locales import typed_moves
from bot.model.views import Play
from bot.services.play import moves, posting

feature = Feature()
feature.explains(refusals.explain, refusals.explain_entry)


@feature.on(actions.Open)
async def open_round(request: Request, asked: actions.Open) -> Screen:
    return await go_back_to(request, asked.round_id, post=asked.post)


def _place(play: Play) -> Place:
    """A private round never goes onto a public message, whatever the id on that message's button says."""
    return Place.HERE if play.round.public else Place.AUTO


async def _in_place(request: Request, play: Play, note: Callable[[], str] = str) -> Screen:
    """Show the round in place of the message that was pressed."""
    with request.for_the_club(play.round.public and request.on_public_message):
        return replace(await present(request, play, note()), place=_place(play))


@feature.on(actions.Refresh)
async def refresh(request: Request, asked: actions.Refresh) -> Screen:
    return await _in_place(request, await moves.view(request.ctx, request.player, asked.round_id))


@feature.on(actions.Move)
async def move(request: Request, asked: actions.Move) -> Screen:
    return await _in_place(request, await moves.press(request.ctx, request.player, asked.revision, asked.action))


@feature.on(actions.Run)
async def run(request: Request, asked: actions.Run) -> Screen:
    return await _in_place(request, await moves.run(request.ctx, request.player, asked.revision, asked.move))


@feature.on(actions.Advance)
async def advance(request: Request, asked: actions.Advance) -> Screen:
    return await _in_place(request, await moves.advance(request.ctx, request.player, asked.revision))


@feature.on(actions.AskToRewind)
async def ask_to_rewind(request: Request, asked: actions.AskToRewind) -> Screen:
    play = await moves.view(request.ctx, request.player, asked.round_id)
    if play.revision != asked.revision or not (play.hint and play.hint.advice.rewind):
        return await _in_place(request, play)
    with request.for_the_club(play.round.public and request.on_public_message):
        return replace(board.rewind_question(play, play.hint), place=_place(play))


@feature.on(actions.Rewind)
async def rewind(request: Request, asked: actions.Rewind) -> Screen:
    return await _in_place(request, await moves.rewind(request.ctx, request.player, asked.revision))


@feature.on(actions.OpenForm)
async def open_form(request: Request, asked: actions.OpenForm) -> Reply:
    if play := await moves.view_to_type_on(request.ctx, request.player, asked.revision):
        return board.form(play)
    return await _in_place(request, await moves.view(request.ctx, request.player, asked.round_id))


@feature.on(actions.Typed)
async def typed(request: Request, asked: actions.Typed) -> Screen:
    text, dialect = typed_moves.in_english(request.typed), typed_moves.dialect()
    outcome = await moves.type_moves(request.ctx, request.player, asked.revision, text, dialect)
    return await _in_place(request, outcome.play, partial(board.typing_note, outcome, request.typed))


@feature.on(actions.Post)
async def post(request: Request, asked: actions.Post) -> Screen:
    play = await posting.postable(request.ctx, request.player, asked.round_id)
    with (await as_poster(request)).for_the_club():
        screen = await kinds.of(play.round.kind).post(request, play)
    await posting.note_post(request.ctx, play.round)
    return replace(screen, on_lost=partial(posting.note_lost_post, request.ctx, play.round))
