from bot.discord_ui.transport.actions import Action


class WatchMember(Action, tag="watch-member"):
    round_id: int
    hole: int = 1


class StepMember(Action, tag="watch-step"):
    round_id: int
    hole: int
    ply: int = 0


class ShowUnusual(Action, tag="unusual"):
    page: int = 0


class WatchUnusual(Action, tag="watch-unusual"):
    round_id: int
    page: int = 0
    """The page of the list to go back to."""
