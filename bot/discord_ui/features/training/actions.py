from bot.discord_ui.transport.actions import Action


class Train(Action, tag="train"):
    after_id: int = 0
    """The drill whose page has this button."""


class Answer(Action, tag="drill"):
    drill_id: int
    guess: str
    """The member's answer: a move, or `quiz.TELL`."""
