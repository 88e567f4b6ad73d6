from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.discord_ui.features.daily import handlers
from bot.discord_ui.features.daily.handlers import feature as feature
from bot.discord_ui.shared.dates import suggest_days
from bot.discord_ui.transport import slash
from bot.locales import N_


@app_commands.command(description=N_("Play today's hole: the same deal for everyone here, one attempt each"))
@app_commands.describe(date=N_("Practise a past daily: a date such as 2026-12-24, or yesterday"))
async def daily(interaction: Interaction, date: slash.Text | None = None) -> None:
    await slash.answer(interaction, lambda request: handlers.begin(request, date))


@daily.autocomplete("date")
async def _dates(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: suggest_days(request, typed))


feature.commands += [daily]
