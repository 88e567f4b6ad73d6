import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.discord_ui.features.standings import actions, handlers
from bot.discord_ui.features.standings.handlers import feature as feature
from bot.discord_ui.features.standings.views import CHAMPIONS, VIEWS
from bot.discord_ui.shared.dates import suggest_days
from bot.discord_ui.transport import slash
from bot.locales import N_


@app_commands.command(description=N_("See who leads here"))
@app_commands.describe(
    view=N_("Today if you leave it out"), public=N_("Show it to the channel"), date=N_("A past day, such as 2026-12-24")
)
@app_commands.choices(
    view=[
        *(Choice(name=view.title, value=view.value) for view in VIEWS.values()),
        Choice(name=N_("Champions"), value=CHAMPIONS),
    ]
)
async def leaderboard(
    interaction: Interaction, view: str = "today", public: bool = False, date: slash.Text | None = None
) -> None:
    await slash.answer(
        interaction, lambda request: handlers.show_table(request, actions.Leaderboard(view), date, public=public)
    )


@leaderboard.autocomplete("date")
async def _dates(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: suggest_days(request, typed))


@app_commands.command(description=N_("See your record here, or another member's"))
@app_commands.describe(member=N_("Yourself if you leave it out"))
async def stats(interaction: Interaction, member: discord.User | None = None) -> None:
    who = member or interaction.user
    await slash.answer(interaction, lambda request: handlers.member_stats(request, who.id, who.display_name))


feature.commands += [leaderboard, stats]
