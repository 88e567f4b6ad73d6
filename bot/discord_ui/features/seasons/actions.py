from bot.discord_ui.transport.actions import Action


class TableFromPost(Action, tag="season-post"):
    month: str


class Trophies(Action, tag="trophies"):
    member: str
    """Their id, which can be longer than a record's."""
