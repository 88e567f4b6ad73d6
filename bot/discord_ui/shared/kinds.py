"""What a kind of round registers with the interface, and how the screens that serve every kind look it up."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Beside, Button, Picture, Screen
from bot.discord_ui.transport.text import when
from bot.locales import N_, _
from bot.model.refusals.play import NotPostable
from bot.model.rounds import Kind, Round
from bot.model.views import Play, Scorecard
from renderer.people import Badge

if TYPE_CHECKING:
    from bot.discord_ui.shared.table_views import View

_SOON_SECONDS = 1800


class ResultDetails(NamedTuple):
    """What a kind adds to a round's result."""

    text: str
    """The place among friends, and then the streak."""
    buttons: list[Button]
    """The first leads to more play. The second is shown if the result cannot be posted, and others are behind More."""
    picture: Picture | None = None
    """A picture in place of the last board or the scorecard."""
    urgent: str = ""
    """A line that goes above everything else, and leaves no room for praise or news."""
    more: str = ""
    """Lines for the screen behind More."""
    rival_told: bool = False
    """`text` already says how the round went against its rival."""
    headline: str = ""
    """A first line in place of the cards left and the praise."""


class MenuStatus(NamedTuple):
    """What a kind tells a member in the menu, and the buttons that go with it."""

    text: str = ""
    buttons: Sequence[Button] = ()


class Waiting(NamedTuple):
    """A round that a member is due to play, as the menu offers it."""

    closes_at: float
    row: Beside
    label: str
    """The label that the row's button has on a result, where the row's text is not shown."""


class Listing(NamedTuple):
    """What a kind adds to `/golf races`: a row for each open contest, and a button that leads to all of them."""

    rows: Sequence[Beside] = ()
    buttons: Sequence[Button] = ()
    finished: Sequence[Beside] = ()
    """Rows for the latest finished contests, which take the room that the list's last page has left."""


class ScheduledPost(NamedTuple):
    name: str
    """It is also the label of the kind's button on the set-up screen."""
    channel_id: int | None
    paused: bool


class KindScreens(ABC):
    """The words and buttons that set one kind of round apart. A subclass overrides what it needs.

    A sentence that is a class attribute is marked with `N_`, and translated where it is shown.
    """

    post_label = ""
    """The label of the button that posts a result. A kind that has one also overrides `post`."""
    training_source = N_("From your practice on {date}.")
    """The sentence that tells, in training, where one of the member's past mistakes was made."""
    tables: Sequence["View[Any]"] = ()
    """The tables that the kind adds to the leaderboard's menu."""

    @abstractmethod
    def title(self, round_: Round) -> str:
        """The name of a round in a board's heading, on a scorecard and in lists."""

    @abstractmethod
    async def giving_up(self, request: Request, play: Play) -> str:
        """What giving this round up would cost, for the screen that asks first."""

    def computer(self, round_: Round) -> Badge | None:
        """The name and face of a round's computer rival. None leaves it as "the computer"."""
        return None

    async def board_note(self, request: Request, play: Play) -> str:
        """A line above the board's picture."""
        return ""

    async def board_footnote(self, request: Request, play: Play) -> str:
        """The small print under a board's buttons."""
        return ""

    async def board_posted(self, request: Request, round_: Round, message_id: int) -> None:
        """Note that a public round's board was sent as a new message."""
        return

    async def result_details(self, request: Request, play: Play) -> ResultDetails:
        """What a final round's result means in this kind, and where the player can go next."""
        return ResultDetails(_("A manager voided this result.") if play.round.void else "", [])

    async def own_result(self, request: Request, scorecard: Scorecard) -> Screen | None:
        """A whole screen to show in place of the usual result."""
        return None

    async def post(self, request: Request, play: Play) -> Screen:
        """The public post of a final round."""
        raise NotPostable

    def menu_buttons(self) -> list[Button]:
        """The kind's buttons behind the menu. A primary one starts a round."""
        return []

    async def menu_status(self, request: Request, resuming_id: int) -> MenuStatus:
        """How the member stands in this kind today. The menu already offers to continue the round `resuming_id`."""
        return MenuStatus()

    async def waiting(self, request: Request) -> list[Waiting]:
        """What the member is due to play and has not started, for the menu."""
        return []

    async def suggestion(self, request: Request) -> Beside | None:
        """What the member could play when nothing is waiting, for the menu and for a result's first button."""
        return None

    async def listing(self, request: Request, *, rows: int) -> Listing:
        """The kind's part of `/golf races`, with at most that many rows."""
        return Listing()

    async def setup_row(self, request: Request) -> Beside | None:
        """The kind's line on a server's set-up screen, with the button that leads to its settings."""
        return None

    async def scheduled_post(self, request: Request) -> ScheduledPost | None:
        """What the kind posts in a server by the clock, for `/golf-admin check` to try."""
        return None

    async def titles(self, request: Request, member_id: int) -> list[str]:
        """The names of the contests that a member has won here, newest first and not escaped, for their cabinet."""
        return []

    async def stars(self, request: Request, member_id: int) -> int:
        """The stars that a member has earned in this kind, for their cabinet."""
        return 0


class ContestScreens(KindScreens):
    """A kind whose rounds are entries in a contest, which can refuse an entry and hold parts of a review back."""

    too_late: str
    """The sentence that refuses an entry to a contest that is over."""
    attempt_spent: str
    """The sentence that refuses a second entry to a member who entered and then erased their data."""
    review_held_back: str
    """The small print of a review while the contest is open. It has the placeholder `{when}`."""
    review_refused: str
    """The sentence that refuses a part of the review that is held back. It has the placeholder `{when}`."""

    async def board_footnote(self, request: Request, play: Play) -> str:
        """Tell when the contest closes, but only to a member who may run out of time."""
        now = request.ctx.clock()
        closes_at = play.closes_at or now
        soon = closes_at - play.round.started_at < 2 * _SOON_SECONDS or closes_at - now <= _SOON_SECONDS
        return _("Closes {when}.", when=when(closes_at)) if soon else ""


_registered: dict[Kind, KindScreens] = {}


def register(kinds: dict[Kind, KindScreens]) -> None:
    _registered.update(kinds)


def every() -> list[KindScreens]:
    """The registered kinds, in the order in which menus and lists show them."""
    return list(_registered.values())


def of(kind: Kind) -> KindScreens:
    return _registered[kind]


def of_contest(kind: Kind) -> ContestScreens:
    screens = of(kind)
    assert isinstance(screens, ContestScreens), f"{kind} is not a kind of contest"
    return screens
