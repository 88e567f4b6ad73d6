"""Months, champions and honours in words."""

from datetime import date

from bot.discord_ui.shared.words import named, who_voided
from bot.discord_ui.transport.text import lines, small, when
from bot.locales import N_, _, ngettext
from bot.model.honours import ALBATROSS, DAILIES_FINISHED, LONG_RUN, LONGEST_RUN, MATCHES_WON, STREAK, Honour
from bot.model.refusals import NotOnOffer
from bot.model.seasons import Season
from bot.services.seasons.viewing import SeasonTable

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def month_name(month: date) -> str:
    return _("{month} {year}", month=_(_MONTHS[month.month - 1]), year=month.year)


def month_title(month: date) -> str:
    """A month's name with a capital, which some languages give it only at the start of a line."""
    name = month_name(month)
    return name[0].upper() + name[1:]


def month_key(month: date) -> str:
    return f"{month:%Y-%m}"


def who_won(season: Season) -> str:
    month = month_name(season.month)
    if not season.champions:
        return "🥇 " + _("A former member won {month}.", month=month)
    names, points = named([champion.name for champion in season.champions]), season.champions[0].points
    if len(season.champions) == 1:
        return "🥇 " + ngettext(
            "{name} won {month} with {n} point.", "{name} won {month} with {n} points.", points, name=names, month=month
        )
    return "🥇 " + ngettext(
        "{names} share {month} with {n} point each.",
        "{names} share {month} with {n} points each.",
        points,
        names=names,
        month=month,
    )


def honour_words(honour: Honour) -> tuple[str, str]:
    """An honour's name, and what earns it."""
    match honour:
        case Honour.FIRST_CLEAR:
            return _("First clear"), _("Clear a hole.")
        case Honour.RUN_OF_TWELVE:
            return _("Long drive"), _("Play {count} cards in one run.", count=LONG_RUN)
        case Honour.ALBATROSS:
            return _("Rare bird"), _("Finish a hole {strokes} under par, by net.", strokes=ALBATROSS)
        case Honour.WEEK_STREAK:
            return _("Regular"), _("Reach a streak of {days} dailies.", days=STREAK)
        case Honour.RACE_WIN:
            return _("First home"), _("Win a race.")
        case Honour.COURSE_UNDER_PAR:
            return _("In the red"), _("Finish a course under par, by net.")
        case Honour.TOUGH_CLEAR:
            return _("Out of the rough"), _("Clear a tough deal with no penalty.")
        case Honour.RUN_OF_TWENTY:
            return _("Monster drive"), _("Play {count} cards in one run.", count=LONGEST_RUN)
        case Honour.BEST_POSSIBLE:
            return _("Perfect line"), _("Clear with the best score there is, and no penalty.")
        case Honour.NO_STROKE_LOST:
            return _("Flawless"), _("Lose no stroke in a hole's review, with no penalty.")
        case Honour.MATCH_WIN:
            return _("Match winner"), _("Win a week's match.")
        case Honour.TEN_MATCH_WINS:
            return _("Match player"), _("Win {count} weekly matches.", count=MATCHES_WON[honour])
        case Honour.FIFTY_DAILIES:
            return _("Old hand"), _("Finish {count} dailies.", count=DAILIES_FINISHED[honour])
        case Honour.MANY_DAILIES:
            return _("Life member"), _("Finish {count} dailies.", count=DAILIES_FINISHED[honour])


def left_out(table: SeasonTable) -> str:
    """The small print that tells how managers have changed a season's table."""
    excluded = small(_("An excluded member had more points.")) if table.leader_excluded else ""
    return lines(who_voided(table.voids), excluded)


def season_verdict(table: SeasonTable) -> str:
    season = table.season
    if table.closes_at is not None:
        return _("Its last day closes {when}.", when=when(table.closes_at))
    if season is None or season.won_at is None:
        return ""
    if season.champion_erased:
        return lines(who_won(season), small(_("They erased their data, so this table is without them.")))
    return who_won(season)


def month_of_key(key: str) -> date:
    try:
        return date.fromisoformat(f"{key}-01")
    except ValueError:
        raise NotOnOffer from None
