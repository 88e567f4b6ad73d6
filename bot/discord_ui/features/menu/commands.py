from discord import Interaction, app_commands

from bot.discord_ui.features.menu import actions
from bot.discord_ui.features.menu.handlers import feature as feature
from bot.discord_ui.transport import slash
from bot.locales import N_


@app_commands.command(description=N_("Open the start screen"))
async def menu(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.Menu())


@app_commands.command(description=N_("Bring back an unfinished round"))
async def resume(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.Resume())


@app_commands.command(description=N_("See your current or latest scorecard"))
async def scorecard(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.Scorecard())


@app_commands.command(description=N_("Change your language, how the board looks, and how its buttons work"))
async def settings(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.Settings())


@app_commands.command(name="help", description=N_("Learn the rules, the scoring and some tips"))
async def how_to_play(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.Help())


feature.commands += [menu, resume, scorecard, settings, how_to_play]
