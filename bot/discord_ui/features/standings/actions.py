from bot.discord_ui.transport.actions import Action


class Leaderboard(Action, tag="table"):
    view: str = "today"
    page: int = 0
    day: str = ""
    """The table's day. It is empty for the day in progress."""
    as_table: bool = False
    """Whether the month's first page is shown as a table, in place of its chart."""


class Stats(Action, tag="stats"):
    member: str = ""
    """The member's Discord id, as text. It is empty for whoever presses."""
    part: str = ""
    """One of `details.PARTS`, or empty for the first screen."""


class Bests(Action, tag="bests"): ...


class SeasonTable(Action, tag="season"):
    month: str
    """The season's month, such as `2026-05`."""
    page: int = 0


class Roll(Action, tag="champions"):
    page: int = 0
