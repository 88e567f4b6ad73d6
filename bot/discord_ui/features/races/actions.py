from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class OnRace(Action):
    race_id: int


class TeeOff(OnRace, tag="tee"):
    starts_play: ClassVar[bool] = True


class Refresh(OnRace, tag="refresh"): ...


class CallIt(OnRace, tag="call"):
    """The button that old cards and results have in place of `Last call`."""


class Cancel(OnRace, tag="cancel"): ...


class Decline(OnRace, tag="decline"): ...


class Rematch(OnRace, tag="rematch"):
    starts_play: ClassVar[bool] = True


class PostLiveCard(OnRace, tag="repost"): ...


class RaceTable(OnRace, tag="race"):
    page: int = 0
    by_hole: bool = False


class AskForLastCall(OnRace, tag="race-close-ask"): ...


class GiveLastCall(OnRace, tag="race-close"): ...


class OnAnnouncement(Action):
    """A press on a race's announcement.

    It is not an `OnRace`, because such a press would redraw the announcement as the race's live card.
    """

    race_id: int


class AnnouncedTable(OnAnnouncement, tag="race-result"): ...


class AnnouncedTeeOff(OnAnnouncement, tag="race-news-tee"):
    starts_play: ClassVar[bool] = True


class AnnouncedRematch(OnAnnouncement, tag="race-again"):
    starts_play: ClassVar[bool] = True


class Races(Action, tag="races"):
    page: int = 0
