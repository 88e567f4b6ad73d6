from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.review import actions, mistakes, parting, refusals, score_sum, stepper
from bot.discord_ui.rounds import animation
from bot.discord_ui.rounds.news import with_news
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import coach_waiting
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Button, Screen
from bot.locales import _
from bot.model.coaching import Subject
from bot.model.refusals import Busy
from bot.model.refusals.play import LineGone, NotAnalysed
from bot.services.coaching import analysing, reviews, verdicts

A = TypeVar("A", bound=actions.OnFinalHole)
Handler = Callable[[Request, A], Awaitable[Screen]]

feature = Feature()
feature.explains(refusals.explain)


def _way_back(asked: actions.OnFinalHole) -> Button:
    return Button(_("Back to the round"), Open(asked.round_id))


def _waits_for_the_coach(handler: Handler[A]) -> Handler[A]:
    """Wrap a handler so that, if the line has no analysis yet, it says so at once and shows its page later."""

    async def once_analysed(request: Request, asked: A, subject: Subject) -> Screen:
        try:
            if await analysing.analyse(request.ctx, subject) is None:
                raise LineGone
            return await handler(request, asked)
        except Busy:
            return coach_waiting.too_busy(asked, _way_back(asked))

    async def at_once(request: Request, asked: A) -> Screen:
        try:
            return await handler(request, asked)
        except NotAnalysed as missing:
            subject = missing.subject
            studying = coach_waiting.waiting(_("The coach is studying this line"), asked, _way_back(asked))
            return replace(studying, deferred_reply=lambda: once_analysed(request, asked, subject))

    return at_once


@feature.on(actions.Review)
@_waits_for_the_coach
async def review(request: Request, asked: actions.Review) -> Screen:
    return await _page(request, actions.Mistake(asked.round_id, asked.hole, asked.point))


@feature.on(actions.Mistake)
@_waits_for_the_coach
async def mistake(request: Request, asked: actions.Mistake) -> Screen:
    return await _page(request, asked)


async def _page(request: Request, asked: actions.Mistake) -> Screen:
    """The page of a mistake. A rank that the hole does not have gets the first page."""
    which = request.ctx, request.player, asked.round_id, asked.hole
    summary = await verdicts.summary(*which)
    found = await verdicts.mistake(*which, asked.rank if asked.rank < len(summary.mistakes) else 0)
    screen = mistakes.screen(summary, found, asked.guess) if found else mistakes.none_made(summary)
    return await with_news(request, screen, summary.final.round, summary.final.hole.number)


@feature.on(actions.ScoreSum)
@_waits_for_the_coach
async def show_sum(request: Request, asked: actions.ScoreSum) -> Screen:
    return score_sum.screen(await verdicts.summary(request.ctx, request.player, asked.round_id, asked.hole))


@feature.on(actions.Parting)
async def show_parting(request: Request, asked: actions.Parting) -> Screen:
    return parting.screen(await reviews.parting(request.ctx, request.player, asked.round_id, asked.hole))


@feature.on(actions.Step)
@_waits_for_the_coach
async def step(request: Request, asked: actions.Step) -> Screen:
    which = asked.round_id, asked.hole, asked.whose_id, asked.ply
    return stepper.step(await verdicts.step(request.ctx, request.player, *which, coach=asked.coach), asked)


@feature.on(actions.Watch)
@_waits_for_the_coach
async def watch(request: Request, asked: actions.Watch) -> Screen:
    which = asked.round_id, asked.hole, asked.whose_id
    watched = await reviews.watch(request.ctx, request.player, *which, coach=asked.coach)
    gif = await animation.gif(request.ctx, watched.line, watched.chosen.final.preferences)
    return stepper.watching(watched, asked, gif)


@feature.on(actions.Retry)
async def retry(request: Request, asked: actions.Retry) -> Screen:
    play = await reviews.retry(request.ctx, request.player, asked.round_id, asked.hole, asked.ply)
    return await present(request, play)
