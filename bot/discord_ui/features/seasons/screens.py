"""The post that announces a season's result."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.seasons import actions
from bot.discord_ui.shared import words
from bot.discord_ui.shared.season_words import left_out, month_key, month_name, season_verdict
from bot.discord_ui.transport.screen import GOLD, Button, Screen
from bot.discord_ui.transport.text import lines, small
from bot.locales import _, ngettext
from bot.model.standings import PAGE
from bot.services.seasons.viewing import SeasonTable


def announcement(table: SeasonTable) -> Screen:
    rows = [words.table_row(row, row.entry.name, words.points(row.entry.figures)) for row in table.page.rows]
    if (hidden := table.page.size - PAGE) > 0:
        rows.append(small(ngettext("and {n} more", "and {n} more", hidden)))
    text = lines(
        f"## ⛳ {_('The season is over')}",
        season_verdict(table) or _("Nobody is left on the table of {month}.", month=month_name(table.month)),
        *rows,
        left_out(table),
        small(_("A season is a month of dailies. Each starts from 0 points.")),
    )
    buttons = [
        Button(_("Play today's"), Daily(), "success"),
        Button(_("Full table"), actions.TableFromPost(month_key(table.month))),
    ]
    return Screen([text, buttons], accent=GOLD)
