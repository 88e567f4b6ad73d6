"""What a practice result adds, its post for the channel, and the field of first tries at its deal."""

from bot.discord_ui.features.practice.actions import CHOSEN, Compare, Start, TryDeal
from bot.discord_ui.rounds import verdicts
from bot.discord_ui.rounds.scorecard import picture
from bot.discord_ui.shared import field, places, words
from bot.discord_ui.shared.field import Lane
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.transport.screen import Button, Picture, Place, Screen
from bot.discord_ui.transport.text import dotted, lines, plain
from bot.engine.grades import GRADED
from bot.locales import _
from bot.model.members import Person, Preferences
from bot.model.ranking import Placed
from bot.model.rounds import COURSE, Round
from bot.model.views import Scorecard
from bot.services.practice import FirstTry
from renderer.paint import signed


def play_again(round_: Round) -> Button:
    label, length = (_("New course"), COURSE) if round_.length > 1 else (_("New hole"), 1)
    deal = CHOSEN if round_.grade in GRADED or round_.replay else round_.grade
    return Button(label, Start.new(length, deal=deal, public=round_.public), "success")


def posted(scorecard: Scorecard, owner: str) -> Screen:
    """The public post of a practice result. It shows no cards, so that a friend can still try the deal unseen."""
    round_ = scorecard.round
    text = lines(
        dotted(f"**{plain(owner)}**", words.round_title(round_)),
        f"## {verdicts.in_cards(scorecard)}",
        verdicts.under_the_lead(scorecard),
        _void_note(round_),
    )
    parts = text, picture(scorecard), [_try_button(round_), Button(_("Compare"), Compare(round_.id))]
    return Screen(parts, scorecard.preferences._replace(text_only=False, plain_board=False), place=Place.PUBLIC)


def _void_note(round_: Round) -> str:
    return _("A manager voided this result.") if round_.void else ""


def _try_button(round_: Round) -> Button:
    return Button(_("Try this deal"), TryDeal(round_.id), "success")


def result_details(round_: Round, tries: list[Placed[FirstTry]], to_review: list[Button]) -> ResultDetails:
    """A result on a posted deal shows the first tries at that deal. Only a first try has a place among them."""
    own = next((row for row in tries if row.entry.round_id == round_.id), None)
    place = places.among_friends(own, len(tries), _person(tries[0].entry).name, final=False) if own else ""
    if tries and not own and not round_.void and round_.net is not None:
        place = _("Only first tries are compared.")
    more = _("A deal that you chose or have met, so it sets no record.") if round_.replay else ""
    shown = _first_tries(tries, round_.member_id) if len(tries) > 1 else None
    return ResultDetails(lines(_void_note(round_), place), [play_again(round_), *to_review], shown, more=more)


def _person(first: FirstTry) -> Person:
    return first.person or Person(0, _("The poster"))


def _first_tries(table: list[Placed[FirstTry]], member_id: int | None) -> Picture:
    def lane(row: Placed[FirstTry]) -> Lane:
        first = row.entry
        note = _("Replay") if first.replay else words.penalties(first.penalties) if first.penalties else ""
        return Lane(_person(first), row.place, row.tied, signed(first.net), first.cards_left, note, first.holes)

    return field.picture([*map(lane, table)], own_id=member_id, footer="" if table else _("Be the first!"))


def comparison(source: Round, table: list[Placed[FirstTry]], member_id: int, preferences: Preferences) -> Screen:
    return Screen(
        [f"## {_('First tries at this deal')}", _first_tries(table, member_id), [_try_button(source)]], preferences
    )
