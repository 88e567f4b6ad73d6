from discord import Interaction, app_commands

from bot.discord_ui.features.tour import actions
from bot.discord_ui.features.tour.handlers import feature as feature
from bot.discord_ui.shared import options
from bot.discord_ui.transport import slash
from bot.locales import N_


@app_commands.command(description=N_("Take on nine computer players, one after another"))
@app_commands.describe(rules=N_("Each rule set has its own tour"))
@app_commands.choices(rules=options.RULES)
async def tour(interaction: Interaction, rules: str = "") -> None:
    await slash.perform(interaction, actions.Tour(rules))


feature.commands += [tour]
