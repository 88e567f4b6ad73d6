"""The leaderboard's views of past months: a season's final table, and the roll of champions."""

from functools import partial
from math import ceil

from bot.discord_ui.features.standings import actions, screens, views
from bot.discord_ui.features.standings.headline import headline, own_place
from bot.discord_ui.shared import table
from bot.discord_ui.shared.season_words import left_out, month_key, month_title, season_verdict, who_won
from bot.discord_ui.shared.table import Line
from bot.discord_ui.transport.screen import Button, Choice, Option, Screen, pager
from bot.discord_ui.transport.text import dotted, lines
from bot.locales import _, ngettext
from bot.model.standings import PAGE
from bot.services.seasons.viewing import SeasonTable, Title


def season_table(found: SeasonTable, *, public: bool) -> Screen:
    page, verdict = found.page, season_verdict(found)
    if verdict and found.closes_at is None:
        text = lines(f"### {verdict}", "" if public else own_place(page, final=True))
    else:
        text = lines(headline(page, public=public, final=found.closes_at is None), verdict)
    picture = screens.page_picture(views.LAST_MONTH, month_title(found.month), page, public=public)
    return screens.laid_out(
        [lines(text, left_out(found)), picture],
        views.LAST_MONTH if found.is_last_month else None,
        [Button(_("Champions"), actions.Roll())],
        screens.page_turns(page, partial(actions.SeasonTable, month_key(found.month))),
        public=public,
    )


def roll(titles: list[Title], page: int, own_id: int | None, *, alone: bool) -> Screen:
    """The roll of champions, for the member `own_id` or else in public. One who is `alone` has only their own."""
    pages = max(1, ceil(len(titles) / PAGE))
    page = min(page, pages - 1)
    on_page = titles[page * PAGE : (page + 1) * PAGE]
    own = [title for title in titles if title.person and title.person.id == own_id]
    shown = on_page if any(title in own for title in on_page) else [*on_page, *own[:1]]
    shown = sorted(shown, key=lambda title: title.season.month, reverse=True)
    won = ngettext("You have won {n} season.", "You have won {n} seasons.", len(own)) if own else ""
    if alone:
        text = f"### {won or _('You have not won a season yet.')}"
    else:
        text = lines(f"### {who_won(titles[0].season) if titles else _('No season has been won here yet.')}", won)
    picture = table.picture(
        dotted(_("Champions"), screens.page_number(page, pages)),
        [_("Points")],
        [_roll_line(title, latest=title.season is titles[0].season, own=title in own) for title in shown],
    )
    months = dict.fromkeys(title.season.month for title in on_page)
    tables = [Option(month_title(month), actions.SeasonTable(month_key(month))) for month in months]
    menu = Choice(_("A season's final table"), tables) if tables else None
    turns = pager(page, page + 1 < pages, actions.Roll)
    return screens.laid_out([text, picture], None, [], turns, public=own_id is None, own_menu=menu)


def _roll_line(title: Title, *, latest: bool, own: bool) -> Line:
    points = str(title.season.champions[0].points) if title.person else ""
    return Line(title.person, "", (points,), month_title(title.season.month), latest, own)
