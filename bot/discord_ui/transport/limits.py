"""How much text a member may send. Discord is told each limit, and the bot checks it again before reading the text."""

from discord import Interaction, app_commands

from bot.discord_ui.transport import layout
from bot.model.refusals import TooLong

MAX_OPTION_LENGTH = 100
"""The limit of a text option. It is that of a suggestion's label, which a client may send in place of the value."""


def check_lengths(interaction: Interaction) -> None:
    """Raise `TooLong` if a command's option or a form's field holds more text than its limit."""
    texts = [(layout.typed_text(interaction.data), layout.MAX_TYPED)]
    if isinstance(interaction.command, app_commands.Command):
        for option in interaction.command.parameters:
            if isinstance(text := getattr(interaction.namespace, option.display_name), str):
                texts.append((text, int(option.max_value or MAX_OPTION_LENGTH)))
    for text, limit in texts:
        if len(text) > limit:
            raise TooLong(limit)
