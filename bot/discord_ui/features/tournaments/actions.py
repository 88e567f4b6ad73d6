from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class OnTournament(Action):
    tournament_id: int


class Join(OnTournament, tag="cup-join"):
    starts_play: ClassVar[bool] = True


class Leave(OnTournament, tag="cup-leave"):
    """Leave the tournament. After the start, this action only asks the member to confirm."""


class Withdraw(OnTournament, tag="cup-withdraw"): ...


class TeeOff(OnTournament, tag="cup-tee"):
    starts_play: ClassVar[bool] = True


class Refresh(OnTournament, tag="cup-refresh"):
    """Redraw the card, and open a stage that is waiting for a press."""


class Details(OnTournament, tag="cup"):
    page: int = 0
    """The page, counted from 1. With 0, a knockout opens at the member's own match."""


class PostLiveCard(OnTournament, tag="cup-post"): ...


class Start(OnTournament, tag="cup-start"): ...


class Manage(OnTournament, tag="cup-manage"):
    page: int = 0


class AskToEnd(OnTournament, tag="cup-end-ask"):
    stage: int


class EndStage(OnTournament, tag="cup-end"):
    stage: int


class AskToRemove(OnTournament, tag="cup-remove-ask"):
    entrant_id: int


class Remove(OnTournament, tag="cup-remove"):
    entrant_id: int


class AskToCancel(OnTournament, tag="cup-cancel-ask"): ...


class Cancel(OnTournament, tag="cup-cancel"): ...


class PickStart(Action, tag="cup-when"):
    """Open a tournament that was kept as a draft because its start could be read in several ways."""

    draft_id: int
    start: str
    """The start in Unix seconds, which has too many digits for a number in a button's id."""


class OnAnnouncement(Action):
    """A press on a tournament's announcement.

    It is not an `OnTournament`, because such a press would redraw the announcement as the tournament's live card.
    """

    tournament_id: int


class AnnouncedTeeOff(OnAnnouncement, tag="cup-news-tee"):
    starts_play: ClassVar[bool] = True


class AnnouncedDetails(OnAnnouncement, tag="cup-news"): ...


class Tournaments(Action, tag="cups"):
    page: int = 0


class ClubNight(Action, tag="night"):
    """Show the settings of the club's fixture."""


class StartNights(Action, tag="night-start"): ...


class StopNights(Action, tag="night-stop"): ...


class SkipNight(Action, tag="night-skip"):
    night: str
    """The day to skip, such as 2026-03-06."""


class PickWeekday(Action, tag="night-day"):
    weekday: int


class PickTime(Action, tag="night-time"):
    minute: int


class PickChannel(Action, tag="night-channel"): ...


class Winners(Action, tag="night-winners"):
    page: int = 0
