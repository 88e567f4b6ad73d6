from dataclasses import replace

from bot.discord_ui.features.play.actions import OnBoard
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.together import refusals, screens
from bot.discord_ui.features.together.actions import StartTogether
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import options
from bot.discord_ui.shared.posting import may_post
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Place, Screen
from bot.engine.rules import Rules
from bot.locales import _
from bot.model.refusals import NotOnOffer
from bot.model.refusals.together import NoCompany
from bot.services.play import moves
from bot.services.together import boards


async def _refresh_board(request: Request, asked: Action) -> Screen | None:
    """Redraw a shared board or its result after a press that was answered in private, since it may be out of date."""
    if not isinstance(asked, OnBoard | Review):
        return None
    play = await moves.view(request.ctx, request.player, asked.round_id)
    return await present(request, play) if play.round.shared else None


feature = Feature()
feature.explains(refusals.explain)
feature.card_refreshers.append(_refresh_board)


async def start_or_ask(request: Request, asked: StartTogether) -> Screen:
    if play := await boards.in_play(request.ctx, request.player):
        return screens.one_in_play(play, asked)
    return await start(request, asked)


@feature.on(StartTogether)
async def start(request: Request, asked: StartTogether) -> Screen:
    if asked.rules not in ("", *Rules):
        raise NotOnOffer
    if not await may_post(request):
        # The gates check this screen like any public one, so they keep it private and add the reason.
        return Screen([_("No board was dealt, since nobody else could press it.")], place=Place.PUBLIC)
    if not request.has_audience:
        raise NoCompany
    rules = options.rules_of(asked.rules)
    play = await boards.start(request.ctx, request.player, asked.key, asked.length, rules, asked.grade)
    with request.for_the_club():
        return replace(await present(request, play), place=Place.PUBLIC)
