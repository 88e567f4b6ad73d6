"""The post that announces a season's result."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.seasons import actions
from bot.discord_ui.shared import champion
from bot.discord_ui.shared.season_words import left_out, month_key, month_name, month_title, season_verdict
from bot.discord_ui.transport.screen import Button, Picture, Screen
from bot.discord_ui.transport.text import lines, plain
from bot.locales import _, ngettext
from bot.services.seasons.viewing import SeasonTable


def announcement(table: SeasonTable) -> Screen:
    verdict = season_verdict(table) or _("Nobody is left on the table of {month}.", month=month_name(table.month))
    text = lines(_runner_up(table), _("The season is over, and the next starts from 0 points."), left_out(table))
    buttons = [
        Button(_("Play today's"), Daily(), "success"),
        Button(_("Full table"), actions.TableFromPost(month_key(table.month))),
    ]
    return Screen([f"### {verdict}", _picture(table) or "", text, buttons])


def _picture(table: SeasonTable) -> Picture | None:
    if table.season is None or table.season.won_at is None:
        return None
    if not table.champions:
        return champion.picture(month_title(table.month), [None])
    points = ngettext("{n} point", "{n} points", table.season.champions[0].points)
    return champion.picture(month_title(table.month), table.champions, points)


def _runner_up(table: SeasonTable) -> str:
    second = next((row for row in table.page.rows if row.place == 2 and not row.tied), None)
    if second is None or len(table.champions) != 1:
        return ""
    behind = table.page.rows[0].entry.figures.points - second.entry.figures.points
    return ngettext(
        "{name} came second, {n} point behind.",
        "{name} came second, {n} points behind.",
        behind,
        name=plain(second.entry.name),
    )
