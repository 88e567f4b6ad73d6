"""A race's terms, outcome and table, in words. None of it shows a playing card."""

from collections.abc import Iterable

from bot.discord_ui.shared import words
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, ngettext, tenths
from bot.model.contests import Contest, State
from bot.model.handicaps import FEWEST_DAILIES
from bot.model.ranking import Placed
from bot.model.rounds import Round
from bot.services.contests.races.policy import RacePolicy
from bot.services.contests.races.race import Race
from renderer.paint import signed

PAGE = 10


def name(race: Race, member_id: int | None) -> str:
    return words.name(race.names.get(member_id))


def title(race: Race) -> str:
    host = name(race, race.contest.host_id)
    if race.contest.duel:
        return _("{host} v {opponent}", host=host, opponent=name(race, race.contest.opponent_id))
    return _("{host}'s race", host=host)


def terms(race: Race) -> str:
    contest = race.contest
    holes = ngettext("{n} hole", "{n} holes", contest.length)
    return dotted(
        holes, words.deal_in_full(contest.rules, race.grade), _("with handicaps") if contest.handicapped else ""
    )


def handicap_note(contest: Contest) -> str:
    if not contest.handicapped:
        return ""
    if not contest.open:
        return _("Each racer's handicap came off every hole.")
    return _(
        "Your handicap is what poor moves and penalties cost you in the dailies here, and comes off every hole. It is "
        "fixed when you tee off. It takes {count} dailies to get one, and until then nothing comes off.",
        count=FEWEST_DAILIES,
    )


def closing(contest: Contest) -> str:
    moment = when(contest.closes_at)
    match contest.state:
        case State.OPEN:
            return _("closes {when}", when=moment)
        case State.CLOSED:
            return _("closed {when}", when=moment)
        case State.CANCELLED:
            return _("cancelled {when}", when=moment)
        case State.DECLINED:
            return _("declined {when}", when=moment)


def outcome(race: Race) -> str:
    match race.contest.state:
        case State.OPEN if race.contest.by_manager:
            return _("**{name} is closing this race.** Rounds in play can be finished until then.", name=closer(race))
        case State.OPEN:
            return ""
        case State.CANCELLED if race.contest.by_manager:
            return _("{name} cancelled this race.", name=closer(race))
        case State.CANCELLED:
            return _("The host cancelled this race.")
        case State.DECLINED:
            return _("The challenge was declined.")
        case State.CLOSED if race.contest.by_manager or race.contest.closer_id:
            return lines(_("{name} closed it early.", name=closer(race)), _winners(race))
        case State.CLOSED:
            return _winners(race)


def closer(race: Race) -> str:
    return name(race, race.contest.closer_id) if race.contest.closer_id else _("A manager")


def waiting_for(race: Race, *, mention: bool) -> str:
    """Name the duellists who have yet to finish. With `mention`, the opponent is mentioned until they tee off."""
    contest, entries = race.contest, {entry.member_id: entry for entry in race.entries}
    if not (contest.duel and contest.open) or contest.by_manager:
        return ""
    awaited = []
    for member_id in filter(None, (contest.host_id, contest.opponent_id)):
        entry = entries.get(member_id)
        if entry is None and mention and member_id == contest.opponent_id:
            awaited.append(f"<@{member_id}>")
        elif entry is None or (entry.net is None and not entry.final):
            awaited.append(name(race, member_id))
    if len(awaited) == 2:
        return _("Waiting for {first} and {second}.", first=awaited[0], second=awaited[1])
    return _("Waiting for {name}.", name=awaited[0]) if awaited else ""


def _winners(race: Race) -> str:
    winners = [name(race, entry.member_id) for entry in race.entries if entry.won and entry not in race.unlisted]
    if RacePolicy.deserted(race.contest, race.entries):
        return _("No winner: a duellist erased their data before teeing off.")
    if not winners and any(entry.place == 1 for entry in race.unlisted):
        return ""
    if not race.finishers and any(entry.void for entry in race.entries):
        return _("No result stands.")
    if not winners:
        return _("No winner: a win needs two entrants.") if race.finishers else _("Nobody finished.")
    if len(winners) == 1:
        return _("**{name} wins!**", name=winners[0])
    if len(winners) == 2:
        return _("**{first} and {second} share the win!**", first=winners[0], second=winners[1])
    return ngettext("**{n} racer shares the win!**", "**{n} racers share the win!**", len(winners))


def _result(race: Race, entry: Round) -> str:
    net = signed(entry.net or 0)
    if not race.contest.handicapped:
        return _("net **{net}**", net=net)
    result, off = strokes(entry.result), tenths(entry.handicap * entry.length)
    if not entry.handicap:
        return _("**{result}** (net {net})", result=result, net=net)
    return _("**{result}** (net {net} less {off})", result=result, net=net, off=off)


def finisher(race: Race, row: Placed[Round], own: bool) -> str:
    entry, badge = row.entry, ""
    figures = dotted(_result(race, entry), words.stopwatch(entry.seconds))
    if race.contest.state is State.CLOSED and len(race.entries) > 1:
        badge = words.MEDALS.get(row.place, "")
    elif race.contest.open and entry.called and not race.contest.duel:
        badge = "✓"
    return f"{words.table_row(row, race.names.get(entry.member_id), figures, own=own)} {badge}".rstrip()


def _unplaced(race: Race, entry: Round) -> str:
    if entry.void:
        doing = _("void")
    else:
        doing = _("not finished") if entry.final else _("playing hole {number}", number=entry.hole)
    playing_off = entry.handicap and not entry.final and not entry.void
    off = _("handicap {strokes}", strokes=tenths(entry.handicap)) if playing_off else ""
    return f"`  –` {dotted(name(race, entry.member_id), doing, off)}"


def left_out(race: Race) -> str:
    """The small print that accounts for voided results, and for the racers who have no row."""
    count = len(race.unlisted)
    excluded = ngettext("{n} excluded racer is not listed.", "{n} excluded racers are not listed.", count)
    return lines(words.who_voided(race.voids), small(excluded) if count else "")


def _aligned(figures: Iterable[int]) -> str:
    return f"`{''.join(f' {figure:>2}' for figure in figures)}`"


def page_lines(race: Race, start: int, own_id: int | None = None) -> list[str]:
    """One page of the table, and the asker's row. A closed race also has its holes side by side below the table."""

    def own(entry: Round) -> bool:
        return own_id is not None and entry.member_id == own_id

    rows = [(row.entry, finisher(race, row, own(row.entry))) for row in race.finishers]
    rows += [(entry, _unplaced(race, entry)) for entry in race.others]
    shown = [(entry, line) for at, (entry, line) in enumerate(rows) if start <= at < start + PAGE or own(entry)]
    told = [line for _entry, line in shown]
    if not race.contest.open and any(race.nets.values()):
        numbers = _aligned(range(1, race.contest.length + 1))
        told += [f"**{_('Net on each hole')}**", small(f"{numbers} {_('hole')}")]
        told += [
            small(f"{_aligned(race.nets[e.id])} {name(race, e.member_id)}") for e, _line in shown if race.nets[e.id]
        ]
    return told
