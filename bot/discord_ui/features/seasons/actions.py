from bot.discord_ui.transport.actions import Action


class TableFromPost(Action, tag="season-post"):
    month: str


class Trophies(Action, tag="trophies"):
    member: str
    """The member's Discord id, as text because it can be longer than the id of a database row."""
    honour: str = ""
    """The honour to explain. If it is empty, that is the first which is still to win."""
