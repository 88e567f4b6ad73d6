"""The replies and the checks that a tournament's handlers share."""

from functools import partial

from bot.discord_ui.features.tournaments import actions, screens
from bot.discord_ui.shared.posting import may_post
from bot.discord_ui.transport.live_cards import LiveCard
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Place, Screen
from bot.services.contests.tournaments import refusals as no
from bot.services.contests.tournaments import ruling, topics, viewing
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.members import profile

CARD = LiveCard(
    topics.CARD,
    viewing.view,
    partial(screens.live_card, edited=True),
    not_edited=partial(screens.live_card, edited=False),
    subject_of=lambda action: action.tournament_id if isinstance(action, actions.OnTournament) else None,
    changes_at=viewing.next_look_at,
)


def official(request: Request) -> ruling.Official:
    return ruling.Official(request.player, request.from_manager)


async def check_audience(request: Request) -> None:
    if not request.has_audience:
        raise no.NoAudience
    if not await may_post(request):
        raise no.CannotPostHere


async def details(request: Request, bracket: Bracket, page: int = 0) -> Screen:
    look = await profile.preferences(request.ctx, request.player)
    in_charge = ruling.objection(bracket, official(request)) is None
    return screens.details(bracket, page, request.player.id, look, in_charge=in_charge)


async def after_press(request: Request, bracket: Bracket) -> Screen:
    if request.on_public_message:
        return CARD.reply(request, bracket.tournament.id, bracket, Place.HERE)
    return await details(request, bracket)
