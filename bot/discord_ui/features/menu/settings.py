"""The presses on a member's settings."""

from bot.discord_ui.features.menu import actions, switches
from bot.discord_ui.shared import languages
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.locales import reading
from bot.model.refusals import NotOnOffer
from bot.services import requesters
from bot.services.members import profile

feature = Feature()


@feature.on(actions.Settings)
async def settings(request: Request, asked: actions.Settings) -> Screen:
    if asked.name:
        if asked.name not in switches.CHANGES:
            raise NotOnOffer
        await profile.prefer(request.ctx, request.player, **switches.CHANGES[asked.name](asked.on))
    in_chat = request.interaction.guild_id is None
    return switches.screen(await profile.preferences(request.ctx, request.player), in_chat=in_chat)


@feature.on(actions.SwitchLanguage)
async def switch_language(request: Request, asked: actions.SwitchLanguage) -> Screen:
    await profile.prefer(request.ctx, request.player, language=asked.language and languages.checked(asked.language))
    requester = await requesters.look_up(request.ctx, request.player, request.interaction.locale.value)
    with reading(requester.languages.own):
        return await settings(request, actions.Settings())
