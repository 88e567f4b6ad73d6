"""A member's trophy cabinet."""

from bot.discord_ui.features.standings.actions import Roll, Stats
from bot.discord_ui.shared import words
from bot.discord_ui.shared.season_words import honour_words, month_name
from bot.discord_ui.transport.screen import GOLD, Button, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, small
from bot.locales import _, ngettext
from bot.model.honours import Honour
from bot.model.seasons import SeasonTitle
from bot.services.seasons.cabinet import Cabinet


def _season(title: SeasonTitle) -> str:
    return dotted(
        month_name(title.month), ngettext("{n} pt", "{n} pts", title.points), _("shared") if title.shared else ""
    )


def screen(found: Cabinet, titles: list[str], *, own: bool) -> Screen:
    won = [f"🏅 {dotted(f'**{name}**', feat)}" for name, feat in map(honour_words, found.honours)]
    to_win = [small(dotted(*honour_words(honour))) for honour in Honour if honour not in found.honours]
    text = lines(
        f"## {_('Trophies: {name}', name=plain(found.name))}",
        words.titles_won(_("Seasons won: {count}", count=len(found.seasons)), [*map(_season, found.seasons)]),
        words.titles_won(_("Tournaments won: {count}", count=len(titles)), [*map(plain, titles)]),
        f"### {_('Honours: {won} of {all}', won=len(won), all=len(Honour))}",
        *won,
        lines(f"**{_('Still to win')}**", *to_win, small(_("Replays earn none."))) if to_win else "",
    )
    buttons = [Button(_("Stats") if own else _("My stats"), Stats()), Button(_("Champions"), Roll())]
    return Screen([text, buttons], accent=GOLD)
