from discord import Interaction, app_commands

from bot.discord_ui.features.matches import actions
from bot.discord_ui.features.matches.handlers import feature as feature
from bot.discord_ui.transport import slash
from bot.locales import N_


@app_commands.command(description=N_("See how your match of the week stands"))
async def match(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.MyMatch())


feature.commands += [match]
