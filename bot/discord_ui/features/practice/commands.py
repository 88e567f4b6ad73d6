from discord import Interaction, app_commands

from bot.discord_ui.features.practice import handlers
from bot.discord_ui.features.practice.actions import CHOSEN, Start
from bot.discord_ui.features.practice.handlers import feature as feature
from bot.discord_ui.shared import options
from bot.discord_ui.transport import slash
from bot.locales import N_
from bot.model.rounds import COURSE

_OPTIONS = {
    "rules": options.LAST_CHOICE,
    "deal": N_("Your last grade if you leave it out, and gentle at first"),
    "public": N_("Let the channel watch your board"),
}


async def _start(interaction: Interaction, asked: Start) -> None:
    await slash.answer(interaction, lambda request: handlers.choose_and_start(request, asked))


@app_commands.command(description=N_("Play one hole"))
@app_commands.describe(**_OPTIONS)
@app_commands.choices(rules=options.RULES, deal=options.DEALS)
async def hole(interaction: Interaction, rules: str = "", deal: str = CHOSEN, public: bool = False) -> None:
    await _start(interaction, Start.new(1, rules=rules, deal=deal, public=public))


@app_commands.command(description=N_("Play a nine-hole course"))
@app_commands.describe(**_OPTIONS)
@app_commands.choices(rules=options.RULES, deal=options.DEALS)
async def course(interaction: Interaction, rules: str = "", deal: str = CHOSEN, public: bool = False) -> None:
    await _start(interaction, Start.new(COURSE, rules=rules, deal=deal, public=public))


feature.commands += [hole, course]
