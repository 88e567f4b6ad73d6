from discord import Interaction, app_commands

from bot.discord_ui.features.check import actions
from bot.discord_ui.features.check.handlers import feature as feature
from bot.discord_ui.transport import slash
from bot.locales import N_


@app_commands.command(description=N_("Test pictures, the daily card and reminders here, and say how to mend them"))
async def check(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.Begin())


feature.admin_commands.append(check)
