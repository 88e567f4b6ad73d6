"""The first screen of a member's stats: a picture, and a few figures."""

from functools import partial

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.seasons.actions import Trophies
from bot.discord_ui.features.standings import actions, details
from bot.discord_ui.shared.people import badge
from bot.discord_ui.shared.streaks import catch_up_buttons
from bot.discord_ui.transport.screen import Button, Picture, Screen
from bot.discord_ui.transport.text import lines, plain
from bot.locales import _, ngettext, percent
from bot.model.stats import Stats
from renderer.record import MOST_HOLES, RecordScene, record_png


def stats(found: Stats, *, own: bool, everywhere: bool) -> Screen:
    holes, name = found.holes, plain(found.person.name)
    if holes.cleared:
        lead = ngettext(
            "{name} has cleared {cleared} of {n} hole.",
            "{name} has cleared {cleared} of {n} holes.",
            holes.played,
            name=name,
            cleared=holes.cleared,
        )
    elif holes.played:
        lead = ngettext("{name} has played {n} hole.", "{name} has played {n} holes.", holes.played, name=name)
    else:
        lead = _("{name} has not finished a hole yet.", name=name)
    news = details.streak_warning(found) or (details.rivalry(found.rivals[0]) if found.rivals else "")
    text = lines(f"### {lead}", _("In all your clubs together.") if everywhere else "", news)
    buttons = [
        Button(_("Trophies"), Trophies(str(found.person.id))),
        Button(_("Tables"), actions.Leaderboard()),
        Button(_("Menu"), Menu()),
    ]
    catch_up = catch_up_buttons(found.streak) if own else []
    return Screen([text, catch_up, _picture(found), details.menu(found, ""), buttons])


def _picture(found: Stats) -> Picture:
    holes, days = found.holes, found.streak.days
    played = str(holes.played), ngettext("hole played", "holes played", holes.played)
    figures = (
        (str(days), ngettext("day in a row", "days in a row", days)),
        (percent(holes.cleared / holes.played), _("of holes cleared")) if holes.cleared else played,
        (str(holes.longest_run), ngettext("card in the longest run", "cards in the longest run", holes.longest_run)),
    )
    left = tuple(max(0, hole.score) for hole in found.recent[-MOST_HOLES:])
    caption = ngettext("Cards left on {n} hole", "Cards left on the last {n} holes", len(left)) if left else ""
    scene = RecordScene(badge(found.person), figures, caption or _("No hole finished"), left)
    recent = _("{title}, oldest first: {results}.", title=caption, results=", ".join(map(str, left))) if left else ""
    return Picture(partial(record_png, scene), lines(*map(" ".join, figures), recent))
