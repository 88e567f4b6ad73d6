from bot.discord_ui.transport.actions import Action


class Leaderboard(Action, tag="table"):
    view: str = "today"
    page: int = 0
    day: str = ""
    """The table's day. It is empty for the day in progress."""


class Stats(Action, tag="stats"): ...


class Bests(Action, tag="bests"): ...


class SeasonTable(Action, tag="season"):
    month: str
    """The season's month, such as `2026-05`."""
    page: int = 0


class Roll(Action, tag="champions"):
    page: int = 0
