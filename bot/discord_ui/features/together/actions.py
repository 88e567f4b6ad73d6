from bot.discord_ui.transport.actions import Action
from bot.engine.grades import Grade


class StartTogether(Action, tag="together"):
    length: int
    key: str
    rules: str
    """The name of the rules. It is empty for the rules that the member chose last."""
    grade: Grade
