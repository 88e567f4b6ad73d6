from datetime import date

from bot.discord_ui.features.catch_up import actions, refusals, screens
from bot.discord_ui.features.daily.actions import Daily, PlayFromCard
from bot.discord_ui.features.play.actions import Advance
from bot.discord_ui.features.play.present import present
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.model.refusals import NotOnOffer
from bot.services.contests.daily import catching_up


def _opened_the_daily(request: Request, action: Action | None) -> bool:
    if action:
        return isinstance(action, Daily | PlayFromCard)
    command = request.interaction.command
    return command is not None and command.qualified_name == "golf daily" and not request.interaction.namespace.date


async def _offer(request: Request, action: Action | None) -> Screen | None:
    """In a message of its own: on the board it would move the rows when it went."""
    if not _opened_the_daily(request, action):
        return None
    streak = await catching_up.offer_beside_daily(request.ctx, request.player)
    return screens.beside_daily(streak) if streak else None


async def _tell_outcome(request: Request, action: Action | None) -> Screen | None:
    if not isinstance(action, Advance):
        return None
    found = await catching_up.outcome(request.ctx, request.player, action.round_id)
    return screens.outcome(found) if found else None


feature = Feature()
feature.explains(refusals.explain)
feature.follow_ups += [_offer, _tell_outcome]


@feature.on(actions.CatchUp)
async def catch_up(request: Request, asked: actions.CatchUp) -> Screen:
    try:
        day = date.fromisoformat(asked.day)
    except ValueError:
        raise NotOnOffer from None
    return await present(request, await catching_up.begin(request.ctx, request.player, day))
