from bot.discord_ui.transport.actions import Action


class MyMatch(Action, tag="match"): ...


class MyWeek(Action, tag="week"):
    """The member's match or, if they can have none, the week's points."""


class AllMatches(Action, tag="matches"):
    day: str = ""
    """A day of the week to show. It is empty for the week in progress."""
    page: int = 0


class TakePart(Action, tag="match-opt"):
    on: bool
