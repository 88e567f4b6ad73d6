from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.discord_ui.features.races import actions, handlers
from bot.discord_ui.features.races.handlers import feature as feature
from bot.discord_ui.shared import options
from bot.discord_ui.shared.durations import suggest_durations
from bot.discord_ui.transport import slash
from bot.engine.grades import Grade
from bot.locales import N_


@app_commands.command(description=N_("Race your friends on the same deals"))
@app_commands.describe(
    holes=N_("One if you leave it out"),
    rules=options.LAST_CHOICE,
    duration=N_("How long it stays open, from 5 minutes to 7 days: 30m, 2h, 3d. One day if you leave it out"),
    opponent=N_("Make it a duel that only you two can enter"),
    deal=N_("Fair if you leave it out"),
    handicap=N_("Even it up: each racer's handicap, earned in the dailies here, comes off every hole"),
)
@app_commands.choices(rules=options.RULES, deal=options.DEALS)
async def race(
    interaction: Interaction,
    holes: Literal[1, 3, 9] = 1,
    rules: str | None = None,
    duration: slash.Text | None = None,
    opponent: discord.User | None = None,
    deal: str = Grade.FAIR.value,
    handicap: bool = False,
) -> None:
    await slash.answer(
        interaction,
        lambda request: handlers.host(
            request, holes, options.rules_of(rules), duration, opponent, Grade(deal), handicapped=handicap
        ),
    )


@race.autocomplete("duration")
async def _durations(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: suggest_durations(request, typed))


@app_commands.command(description=N_("See the open and recent races and tournaments here"))
async def races(interaction: Interaction) -> None:
    await slash.perform(interaction, actions.Races())


async def challenge(interaction: Interaction, opponent: discord.User) -> None:
    await slash.answer(interaction, lambda request: handlers.host(request, 1, None, None, opponent, Grade.FAIR))


feature.commands += [race, races]
feature.context_menus.append(slash.member_menu(N_("Challenge to golf"), challenge))
