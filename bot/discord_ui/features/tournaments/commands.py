from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.discord_ui.features.tournaments import opening_handlers
from bot.discord_ui.features.tournaments.handlers import feature as feature
from bot.discord_ui.shared import options
from bot.discord_ui.shared.durations import suggest_durations
from bot.discord_ui.transport import slash
from bot.engine.grades import Grade
from bot.locales import N_
from bot.model.tournaments import LONGEST_NAME, MOST_STAGES, Format, Terms

_FORMATS = [
    Choice(name=N_("Knockout: pairs play off until one is left"), value=Format.KNOCKOUT.value),
    Choice(name=N_("Stroke play: the lowest total over all rounds wins"), value=Format.STROKE.value),
]


@app_commands.command(description=N_("Hold a tournament, with sign-up, rounds and a champion"))
@app_commands.describe(
    name=N_("What to call it"),
    format=N_("A knockout if you leave it out"),
    holes=N_("Holes a round. One if you leave it out"),
    rounds=N_("For stroke play. Three if you leave it out"),
    rules=options.LAST_CHOICE,
    deal=N_("Fair if you leave it out"),
    handicap=N_("Even it up: each entrant's handicap, earned in the dailies here, comes off every hole"),
    starts_in=N_("When it starts, within 7 days: 30m, 20:00, Friday 8pm. In ten minutes if you leave it out"),
    round_time=N_("From 5 minutes to 7 days. If you leave it out: 10 minutes for one hole, 20 for three, 45 for nine"),
    repeat=N_("For managers: hold it again each week, on the same day and at the same time"),
)
@app_commands.choices(
    format=_FORMATS, rules=options.RULES, deal=options.DEALS, repeat=[Choice(name=N_("Weekly"), value="weekly")]
)
async def tournament(
    interaction: Interaction,
    name: Range[str, 1, LONGEST_NAME] | None = None,
    format: str | None = None,
    holes: Literal[1, 3, 9] = 1,
    rounds: Range[int, 1, MOST_STAGES] | None = None,
    rules: str | None = None,
    deal: str = Grade.FAIR.value,
    handicap: bool = False,
    starts_in: slash.Text | None = None,
    round_time: slash.Text | None = None,
    repeat: str | None = None,
) -> None:
    terms = Terms(
        name,
        Format(format) if format else None,
        holes,
        rounds,
        options.rules_of(rules),
        Grade(deal),
        handicap,
        weekly=repeat == "weekly",
    )
    await slash.answer(interaction, lambda request: opening_handlers.host(request, terms, starts_in, round_time))


@tournament.autocomplete("starts_in")
async def _starts(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: opening_handlers.suggest_starts(request, typed))


@tournament.autocomplete("round_time")
async def _durations(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: suggest_durations(request, typed))


feature.commands.append(tournament)
