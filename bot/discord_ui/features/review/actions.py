from bot.discord_ui.transport.actions import Action


class OnFinalHole(Action):
    round_id: int
    hole: int


class Review(OnFinalHole, tag="review"):
    point: int = 0
    """The rank of the mistake to show, where 0 is the worst."""


class ScoreSum(OnFinalHole, tag="review-sum"): ...


class Parting(OnFinalHole, tag="parting"): ...


class Mistake(OnFinalHole, tag="mistake"):
    rank: int = 0
    guess: str = ""
    """The member's answer, on buttons from when a review asked for the best move before it told it."""


class Retry(OnFinalHole, tag="retry"):
    ply: int


class OnLine(OnFinalHole):
    whose_id: int
    page: int = 0
    """The page of the menu of lines."""
    coach: bool = False


class Watch(OnLine, tag="replay"): ...


class Step(OnLine, tag="step"):
    ply: int = 0
