"""Members, and their settings."""

from typing import NamedTuple, TypedDict

from bot.engine.grades import Grade
from bot.engine.rules import DEFAULT_RULES, Rules


class Player(NamedTuple):
    """A member, in the club where they are acting."""

    id: int
    club_id: int
    name: str
    username: str = ""
    """Their Discord username. If it is empty, the stored one is kept."""


class Person(NamedTuple):
    """A member, as a picture shows them."""

    id: int
    name: str
    username: str = ""
    """Empty for a member who has not used the bot in this club since usernames were first stored."""

    def renamed(self, player: Player) -> bool:
        """Whether the member now goes by other names than these."""
        return player.name != self.name or player.username not in ("", self.username)


class Preferences(NamedTuple):
    rules: Rules = DEFAULT_RULES
    four_colour: bool = False
    high_contrast: bool = False
    text_only: bool = False
    draw_until_fit: bool = False
    grade: Grade = Grade.GENTLE
    plain_board: bool = False
    hide_runs: bool = False
    show_stock: bool = False
    language: str = ""
    """The tag of the member's chosen language. Empty to follow the language of their Discord."""
    type_moves: bool = False
    grade_chosen: bool = False
    """The member has chosen `grade` themselves, and so gets no starter deals."""
    taught: bool = False
    """The member has finished the lesson."""
    hide_rival: bool = False
    no_matches: bool = False


class PreferenceChanges(TypedDict, total=False):
    rules: Rules
    four_colour: bool
    high_contrast: bool
    text_only: bool
    draw_until_fit: bool
    grade: Grade
    plain_board: bool
    hide_runs: bool
    show_stock: bool
    language: str
    type_moves: bool
    grade_chosen: bool
    taught: bool
    hide_rival: bool
    no_matches: bool


class Languages(NamedTuple):
    """The tags of the member's language and the club's, for one interaction.

    The club's is empty if it has chosen none.
    """

    own: str
    club: str
