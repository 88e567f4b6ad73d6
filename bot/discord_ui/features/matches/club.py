"""All of a club's matches in a week."""

from collections.abc import Callable
from functools import partial

from bot.discord_ui.features.matches import actions
from bot.discord_ui.shared import people, words
from bot.discord_ui.transport.screen import Button, Picture, Screen, pager
from bot.discord_ui.transport.text import dotted, lines, one_line, plain
from bot.locales import N_, _, day_name
from bot.model.calendar import ONE_DAY, WEEK
from bot.model.matches import Match
from bot.model.members import Person, Preferences
from bot.services.matches.viewing import ClubWeek
from renderer.match_list import MatchLane, MatchListScene, match_list_png


def screen(found: ClubWeek, member_id: int, preferences: Preferences) -> Screen:
    own = Button(_("My match"), actions.MyMatch(), "primary")
    if found.off_in_club:
        return Screen([_("Matches are off here.")], preferences)
    earlier = [Button(_("Last week"), actions.AllMatches(str(found.week - WEEK)))] if found.leads_to_last_week else []
    parts = (
        f"### {_title(found)}",
        _picture(found, member_id) if found.matches else _("No matches."),
        [own, *earlier],
        pager(found.page, found.page + 1 < found.pages, partial(actions.AllMatches, str(found.week))),
    )
    return Screen(parts, preferences)


def _title(found: ClubWeek) -> str:
    if found.weeks_ago > 1:
        return _("Matches of the week from {day}", day=day_name(found.week, year=False))
    return _("Last week's matches") if found.weeks_ago else _("This week's matches")


def _sides(match: Match) -> tuple[Person | None, Person | None]:
    """The leader, and then the other. None is the computer."""
    return (match.opponent, match.person) if match.lead < 0 else (match.person, match.opponent)


def _margin(match: Match) -> str:
    """The label between the two names in the picture."""
    if match.decided:
        return _("beat") if match.lead else _("tied with")
    return _("{lead} up on", lead=abs(match.lead)) if match.lead else _("level with")


def _in_words(match: Match, written: Callable[[str], str]) -> str:
    name, other = (written(side.name) if side else people.computer_badge().name for side in _sides(match))
    if match.decided:
        message = N_("{name} beat {other}") if match.lead else N_("{name} and {other} tied")
    else:
        message = N_("{name} {lead} up on {other}") if match.lead else N_("{name} level with {other}")
    return _(message, name=name, other=other, lead=abs(match.lead))


def _picture(found: ClubWeek, member_id: int) -> Picture:
    members = [side for match in found.matches for side in _sides(match) if side]
    badges = dict(zip([None, *members], [people.computer_badge(), *people.badges(members)], strict=True))

    def lane(match: Match) -> MatchLane:
        leader, other = _sides(match)
        own = any(side and side.id == member_id for side in (leader, other))
        return MatchLane(badges[leader], badges[other], _margin(match), not match.lead, own)

    span = " – ".join(day_name(day, year=False) for day in (found.week, found.week + WEEK - ONE_DAY))
    title = dotted(span, words.page_of(found.page, found.pages))
    as_words, alt = (
        lines(title, *(_in_words(match, written) for match in found.matches)) for written in (plain, one_line)
    )
    return Picture(partial(match_list_png, MatchListScene(title, tuple(map(lane, found.matches)))), as_words, alt=alt)
