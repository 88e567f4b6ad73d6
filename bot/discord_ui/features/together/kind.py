"""What sets a shared board apart on the screens that every kind shares."""

from dataclasses import replace

from bot.discord_ui.features.together import screens
from bot.discord_ui.shared.kinds import KindScreens
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Screen
from bot.locales import _
from bot.model.refusals import NotOnOffer
from bot.model.rounds import Round
from bot.model.views import Play, Scorecard
from bot.services.members import profile
from bot.services.together import credit


class TogetherScreens(KindScreens):
    def title(self, round_: Round) -> str:
        return _("Together")

    def giving_up(self, play: Play) -> str:
        """A shared board is nobody's to give up."""
        raise NotOnOffer

    async def board_note(self, request: Request, play: Play) -> str:
        return screens.who_pressed(await credit.last_press(request.ctx, play))

    async def own_result(self, request: Request, scorecard: Scorecard) -> Screen:
        screen = screens.result(scorecard, await credit.teamwork(request.ctx, scorecard.round))
        if request.on_public_message:
            return screen
        return replace(screen, preferences=await profile.preferences(request.ctx, request.player))
