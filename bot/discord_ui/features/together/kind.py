"""What sets a shared board apart on the screens that every kind shares."""

from contextlib import suppress
from dataclasses import replace

from bot.discord_ui.features.together import screens
from bot.discord_ui.shared.kinds import KindScreens
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Screen
from bot.locales import _
from bot.model.announcements import Undelivered
from bot.model.refusals import NotOnOffer
from bot.model.rounds import Round
from bot.model.together import BoardMessage
from bot.model.views import Play, Scorecard
from bot.services.members import profile
from bot.services.together import boards, credit


class TogetherScreens(KindScreens):
    def title(self, round_: Round) -> str:
        return _("Together")

    async def giving_up(self, request: Request, play: Play) -> str:
        """A shared board is nobody's to give up."""
        raise NotOnOffer

    async def board_note(self, request: Request, play: Play) -> str:
        return screens.who_pressed(await credit.last_press(request.ctx, play))

    async def board_posted(self, request: Request, round_: Round, message_id: int) -> None:
        """Retire the board's earlier message. Where the bot cannot edit that, its next press retires it."""
        interaction = request.interaction
        posted = BoardMessage(interaction.channel_id or 0, message_id)
        *earlier, latest = await boards.note_posted(request.ctx, round_.club_id, round_.id, posted)
        for old in earlier if request.can_edit_here else ():
            with suppress(Undelivered), request.for_the_club():
                await Outbox(interaction.client).edit(*old, screens.moved(latest, interaction.guild_id))

    async def own_result(self, request: Request, scorecard: Scorecard) -> Screen:
        screen = screens.result(scorecard, await credit.teamwork(request.ctx, scorecard.round))
        if request.on_public_message:
            return screen
        return replace(screen, preferences=await profile.preferences(request.ctx, request.player))
