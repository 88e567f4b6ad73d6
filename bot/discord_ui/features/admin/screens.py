from datetime import date
from itertools import groupby

from bot.discord_ui.features.admin import champion_role
from bot.discord_ui.features.admin.actions import Excuse, PostHere, SetUp
from bot.discord_ui.shared import languages, words, zone_picker
from bot.discord_ui.shared.season_words import month_name
from bot.discord_ui.shared.words import clock_face
from bot.discord_ui.transport.screen import GREEN, Button, Document, Screen, notice
from bot.discord_ui.transport.text import dotted, lines, plain, small, when
from bot.locales import _, day_name, days_away, ngettext
from bot.locales.cards import grade_name
from bot.model.alerts import Alert, AlertKind
from bot.model.announcements import PostFailure
from bot.model.calendar import Day
from bot.model.clubs import Club
from bot.model.dates import Period
from bot.services.clubs import zones
from bot.services.clubs.excusing import DayToExcuse
from bot.services.clubs.moderation import Result
from bot.services.clubs.posting_rules import MOST_POSTS, PERIOD
from bot.services.clubs.settings import Status

_EXCLUDED_SHOWN, _EXCUSED_SHOWN, _ALERTS_SHOWN = 20, 5, 15


def terms(day: Day) -> str:
    grade = _("always {grade}", grade=grade_name(day.grade)) if day.fixed_grade else _("graded by weekday")
    return dotted(words.rules_in_full(day.rules), f"`{zones.shown(day.zone)}`", grade)


def _cause(failure: PostFailure, code: int | None) -> str:
    match failure:
        case PostFailure.DELETED:
            return _("the channel was deleted. Pick another with `/golf-admin setup`")
        case PostFailure.FORBIDDEN:
            return _("the bot lacks permission there. Give it View Channel, Send Messages and Attach Files")
        case PostFailure.REFUSED:
            return _("Discord refused it (error {code}). Try another channel", code=code)
        case PostFailure.UNREACHABLE:
            return _("Discord could not be reached. The bot keeps trying")
        case PostFailure.INTERRUPTED:
            return _("the bot stopped while posting, and did not risk posting twice")


def last_post(club: Club) -> str:
    if club.post_tried_at is None:
        return ""
    tried = when(club.post_tried_at, "f")
    if club.post_failure is None:
        return _("The last post went out {when}.", when=tried)
    cause = _cause(club.post_failure, club.post_error_code)
    return "⚠️ " + _("The last post did not go out ({when}): {cause}.", when=tried, cause=cause)


def _excluded_list(member_ids: set[int]) -> str:
    listed = ", ".join(f"<@{member_id}>" for member_id in sorted(member_ids)[:_EXCLUDED_SHOWN])
    if (hidden := len(member_ids) - _EXCLUDED_SHOWN) > 0:
        listed += " " + ngettext("and {n} more", "and {n} more", hidden)
    return lines(f"### {_('Excluded')}", listed)


def _excused_list(days: frozenset[date]) -> str:
    latest = ", ".join(day_name(day) for day in sorted(days)[-_EXCUSED_SHOWN:])
    return small(_("Latest days that break no streak: {days}", days=latest))


def _unusual_play(members: int) -> str:
    return "🔍 " + ngettext(
        "{n} member's recent play is unusual. `/golf-admin unusual` shows why.",
        "{n} members' recent play is unusual. `/golf-admin unusual` shows why.",
        members,
    )


def paused() -> str:
    return _("Paused, since nobody was playing. The next daily played brings it back.")


def _post_settings(found: Status) -> str:
    club = found.club
    if club.channel_id is None:
        return _("Off. Give `/golf-admin setup` a `channel` to turn it on.")
    if club.post_paused:
        following = paused()
    elif found.next_post_at:
        following = _("The next card is due {when}.", when=when(found.next_post_at))
    else:
        following = _("Today's card is there, or on its way.")
    return lines(
        _("In {channel}, each day at {time}.", channel=f"<#{club.channel_id}>", time=clock_face(club.post_minute)),
        following,
        _("It pings {role}.", role=f"<@&{club.role_id}>") if club.role_id else "",
        _("Public boards, shares and race cards are kept to that channel.") if club.golf_channel_only else "",
    )


def how_to_delegate(role_id: int) -> str:
    return _(
        "To let {role} see `/golf-admin`, open **Server Settings**, **Integrations**, this app and that command, and "
        "add the role.",
        role=f"<@&{role_id}>",
    )


def _managers(role_id: int) -> str:
    told = _("Members with Manage Server, or with {role}.", role=f"<@&{role_id}>")
    return lines(f"### {_('Managers')}", told, small(how_to_delegate(role_id)))


def offer() -> Screen:
    told = _(
        "**Bring the club in?** I can post a card here each day that shows who has played, and tells yesterday's story."
    )
    later = small(_("I ask only once. `/golf-admin setup` does the same at any time."))
    return notice(lines(told, later), Button(_("Post the daily here"), PostHere(), "success"))


def status(title: str, found: Status, *, hidden_channels: bool) -> Screen:
    club, today, tomorrow = found.club, found.today, found.tomorrow
    text = lines(
        f"## {title}",
        _unusual_play(found.unusual) if found.unusual else "",
        _("**Today** ({day}): {terms}", day=day_name(today.date), terms=terms(today)),
        _("The next daily starts {time}, {when}.", time=when(today.ends_at, "f"), when=when(today.ends_at)),
        _("**From then on:** {terms}", terms=terms(tomorrow)) if terms(tomorrow) != terms(today) else "",
        _excused_list(found.excused) if found.excused else "",
        zone_picker.caution(tomorrow.zone),
        _("Language of public messages: {language}", language=languages.name_of(club.language)),
        _("Weekly matches are off.") if club.no_matches else _("Weekly matches are on."),
        f"### {_('Daily card')}",
        _post_settings(found),
        last_post(club),
        small(_("A member can post {most} times in {minutes} minutes.", most=MOST_POSTS, minutes=PERIOD // 60)),
        champion_role.in_status(club, hidden_channels=hidden_channels),
        _managers(club.manager_role_id) if club.manager_role_id else "",
        _excluded_list(found.excluded) if found.excluded else "",
    )
    return Screen([text, [Button(_("Change"), SetUp(), "primary")]], accent=GREEN)


def _alert(alert: Alert, club: Club) -> str:
    match alert.kind:
        case AlertKind.POST:
            cause = _cause(PostFailure(alert.cause), alert.error_code)
            return "⚠️ " + _("I could not post in {channel}: {cause}.", channel=f"<#{alert.subject_id}>", cause=cause)
        case AlertKind.ROLE:
            return champion_role.failed(alert.cause, club.champion_role_id)


def alerts(untold: list[Alert], club: Club) -> Screen:
    return notice(lines(*(_alert(alert, club) for alert in untold[:_ALERTS_SHOWN])))


def voided(name: str | None, result: Result) -> Screen:
    round_, summary = result.round, words.round_summary(result.round._replace(void=False))
    about = {
        "name": _("The club") if round_.shared else words.name(name),
        "day": day_name(result.day),
        "summary": summary,
    }
    if not round_.void:
        return notice(_("Restored **{name}**'s result of {day} ({summary}).", **about))
    told = _(
        "Voided **{name}**'s result of {day} ({summary}). It is off the tables and gives no new attempt. "
        "`/golf-admin unvoid` restores it.",
        **about,
    )
    return notice(lines(told, small(_("Its card will say that you did.")) if round_.contest_id else ""))


def excluded(name: str, *, on: bool, changed: bool) -> Screen:
    name = plain(name)
    if not changed:
        return notice(
            _("**{name}** is already excluded.", name=name) if on else _("**{name}** is not excluded.", name=name)
        )
    if not on:
        return notice(_("**{name}** is back on this club's tables, with all their results.", name=name))
    return notice(
        _(
            "**{name}** is off this club's tables, and cannot start or enter a race or tournament. "
            "`/golf-admin include` brings them back.",
            name=name,
        )
    )


def excuse(found: DayToExcuse, *, done: bool = False) -> Screen:
    """Whether a day is excused, and the button that changes that. `done` says that the manager has just pressed it."""
    day = f"{day_name(found.day)} ({days_away(found.days_ahead)})"
    if found.by_outage:
        return notice(_("**{day} is excused**, because I was offline for much of it.", day=day))
    if found.excused:
        told = _("**{day} is excused.** Missing it breaks no streak.", day=day)
        return notice(told, Button(_("Take it back"), Excuse(str(found.day), False)))
    if done:
        told = _("**{day} is no longer excused.** Missing it can break a streak.", day=day)
    else:
        told = _("**Excuse {day}?** Missing it would then break no streak.", day=day)
    return notice(told, Button(_("Excuse it"), Excuse(str(found.day), True), "secondary" if done else "success"))


def periods(months: list[date]) -> list[tuple[str, str]]:
    """The suggestions for an export's period: each year, followed by its months."""
    offered = []
    for year, its_months in groupby(months, lambda month: month.year):
        offered.append((str(year), str(year)))
        offered += [(f"{month:%Y-%m} ({month_name(month)})", f"{month:%Y-%m}") for month in its_months]
    return offered


def exported(file: Document, period: Period | None) -> Screen:
    if file.data.count(b"\n") == 1 and file.name.endswith(".csv"):
        return Screen([_("There are no results to export, so the file has only its headings."), file])
    if period is None:
        return Screen([_("This club's results, one row for each round."), file])
    first, last = map(day_name, period)
    if first == last:
        return Screen([_("This club's results on {day}, one row for each round.", day=first), file])
    return Screen(
        [_("This club's results from {first} to {last}, one row for each round.", first=first, last=last), file]
    )
