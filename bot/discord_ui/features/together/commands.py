from typing import Literal

from discord import Interaction, app_commands

from bot.discord_ui.features.together import handlers
from bot.discord_ui.features.together.actions import StartTogether
from bot.discord_ui.features.together.handlers import feature as feature
from bot.discord_ui.shared import options
from bot.discord_ui.transport import slash
from bot.discord_ui.transport.actions import new_key
from bot.engine.grades import Grade
from bot.locales import N_


@app_commands.command(description=N_("Play one board with everyone here, taking turns"))
@app_commands.describe(
    holes=N_("One if you leave it out"), rules=options.LAST_CHOICE, deal=N_("Gentle if you leave it out")
)
@app_commands.choices(rules=options.RULES, deal=options.DEALS)
async def together(
    interaction: Interaction, holes: Literal[1, 9] = 1, rules: str = "", deal: str = Grade.GENTLE.value
) -> None:
    asked = StartTogether(holes, new_key(), rules, Grade(deal))
    await slash.answer(interaction, lambda request: handlers.start_or_ask(request, asked))


feature.commands.append(together)
