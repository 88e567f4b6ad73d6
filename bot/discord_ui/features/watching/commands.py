import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.discord_ui.features.watching import actions, handlers
from bot.discord_ui.features.watching.handlers import feature as feature
from bot.discord_ui.transport import slash
from bot.locales import N_


@app_commands.command(description=N_("Watch a member's moves in a daily, race or tournament round that has closed"))
@app_commands.describe(
    member=N_("Whose moves"), result=N_("Pick one, or give a daily's date. Their latest if you leave it out")
)
async def watch(interaction: Interaction, member: discord.User, result: slash.Text | None = None) -> None:
    await slash.answer(interaction, lambda request: handlers.find_and_watch(request, member, result))


@watch.autocomplete("result")
async def _results(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: handlers.suggest_results(request, typed))


@app_commands.command(description=N_("See whose poor-looking moves keep turning out right. It changes nothing"))
async def unusual(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.ShowUnusual())


feature.admin_commands += [watch, unusual]
