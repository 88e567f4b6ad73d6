import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

from bot.discord_ui.features.training import actions, refusals, screens
from bot.discord_ui.rounds.quiz import TELL
from bot.discord_ui.shared.coach_waiting import too_busy, waiting
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.locales import _
from bot.model.refusals import Busy
from bot.services.coaching import training
from bot.services.play import history

WORTH_WAITING = 1.0
"""How long to search for a fresh position before showing a screen that says to wait. Most searches take less."""

feature = Feature()
feature.explains(refusals.explain)


@feature.on(actions.Train)
async def train(request: Request, asked: actions.Train) -> Screen:
    coming = asyncio.create_task(training.serve(request.ctx, request.player, asked.after_id))
    await asyncio.wait([coming], timeout=WORTH_WAITING)
    if coming.done():
        return await _question(request, coming)
    looking = waiting(_("The coach is looking for a position"), actions.Train())
    return replace(looking, deferred_reply=partial(_question, request, coming))


async def _question(request: Request, coming: Awaitable[training.DrillView]) -> Screen:
    try:
        return screens.question(await coming, learning=await history.is_learning(request.ctx, request.player))
    except Busy:
        return too_busy(actions.Train())


@feature.on(actions.Answer)
async def answer(request: Request, asked: actions.Answer) -> Screen:
    move = None if asked.guess == TELL else asked.guess
    return screens.verdict(await training.answer(request.ctx, request.player, asked.drill_id, move), move)
