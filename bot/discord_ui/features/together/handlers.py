from bot.discord_ui.features.play.actions import OnBoard, Refresh
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.together import refusals, screens
from bot.discord_ui.features.together.actions import StartTogether
from bot.discord_ui.rounds import board
from bot.discord_ui.rounds.present import post_board, present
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


async def _retire_old_copy(request: Request, asked: Action) -> Screen | None:
    """Answer a press on an earlier message of a shared board by pointing to the latest, in that message's place."""
    pressed = request.interaction.message
    if not (pressed and request.on_public_message and isinstance(asked, OnBoard | Refresh)):
        return None
    latest = await boards.latest_message(request.ctx, asked.round_id)
    if latest is None or pressed.id >= latest.message_id:
        return None
    with request.for_the_club():
        return screens.moved(latest, request.interaction.guild_id)


feature = Feature()
feature.interceptors.append(_retire_old_copy)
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
    play, new = await boards.start(request.ctx, request.player, asked.key, asked.length, rules, asked.grade)
    return await post_board(request, play) if new else board.still_public(play)
