"""A race's terms and how it stands, in words. None of it shows a playing card."""

from bot.discord_ui.shared import words
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, ngettext
from bot.model.contests import State
from bot.services.contests.races.policy import RacePolicy
from bot.services.contests.races.race import Race


def name(race: Race, member_id: int | None) -> str:
    person = race.people.get(member_id)
    return words.name(person.name if person else None)


def title(race: Race) -> str:
    host = name(race, race.contest.host_id)
    if race.contest.duel:
        return _("{host} v {opponent}", host=host, opponent=name(race, race.contest.opponent_id))
    return _("{host}'s race", host=host)


def holes(race: Race) -> str:
    return ngettext("{n} hole", "{n} holes", race.contest.length)


def heading(race: Race) -> str:
    return f"### 🏁 {dotted(title(race), holes(race) if race.contest.length > 1 else '')}"


def terms(race: Race) -> str:
    contest = race.contest
    return dotted(words.deal_in_full(contest.rules, race.grade), _("with handicaps") if contest.handicapped else "")


def unusual_terms(race: Race) -> str:
    """What a member should know before teeing off in an open race."""
    contest = race.contest
    return words.unusual_terms(contest.rules, handicapped=contest.handicapped) if contest.open else ""


def closing(race: Race) -> str:
    """When an open race closes if nobody does anything more."""
    return _("Closes {when}.", when=when(RacePolicy().closing_time(race.contest, race.entries)))


def state(race: Race, *, mention: bool = False) -> str:
    """How a race stands or how it ended. With `mention`, a duel's opponent is mentioned until they tee off."""
    contest = race.contest
    match contest.state:
        case State.OPEN if contest.last_call_at:
            return f"{_last_call(race)} {closing(race)}"
        case State.OPEN:
            return f"{_waiting_for(race, mention) if contest.duel else _leader(race)} {closing(race)}".lstrip()
        case State.CANCELLED if contest.by_manager:
            return _("{name} cancelled this race.", name=closer(race))
        case State.CANCELLED:
            return _("The host cancelled this race.")
        case State.DECLINED:
            return _("The challenge was declined.")
        case State.CLOSED if contest.last_call_at:
            return lines(winners(race), small(_("{name} gave the last call.", name=closer(race))))
        case State.CLOSED if contest.by_manager or contest.closer_id:
            return lines(winners(race), _("{name} closed it early.", name=closer(race)))
        case State.CLOSED:
            return winners(race)


def _last_call(race: Race) -> str:
    return _("**{name} gave the last call.**", name=closer(race))


def closer(race: Race) -> str:
    contest = race.contest
    return _("A manager") if contest.by_manager and contest.closer_id is None else name(race, contest.closer_id)


def _leader(race: Race) -> str:
    if not race.finishers:
        return _("One attempt each, on the same cards.")
    first = race.finishers[0]
    if first.place > 1:  # the leader has been excluded
        return ""
    if first.tied:
        return _("The lead is shared.")
    return _("**{name} leads.**", name=name(race, first.entry.member_id))


def _waiting_for(race: Race, mention: bool) -> str:
    contest, entries = race.contest, {entry.member_id: entry for entry in race.entries}
    if mention and contest.opponent_id and contest.opponent_id not in entries:
        return _(
            "{host} challenges {opponent}!", host=name(race, contest.host_id), opponent=f"<@{contest.opponent_id}>"
        )
    awaited = [
        name(race, member_id)
        for member_id in filter(None, (contest.host_id, contest.opponent_id))
        if member_id not in entries or entries[member_id] in race.in_mid_round
    ]
    if len(awaited) == 2:
        return _("Waiting for {first} and {second}.", first=awaited[0], second=awaited[1])
    if awaited:
        return _("Waiting for {name}.", name=awaited[0])
    undecided = [name(race, entry.member_id) for entry in race.entries if not entry.final]
    return _("{name} can still undo.", name=undecided[0]) if len(undecided) == 1 else _("Both can still undo.")


def winners(race: Race) -> str:
    won = [name(race, entry.member_id) for entry in race.entries if entry.won and entry not in race.unlisted]
    if RacePolicy.deserted(race.contest, race.entries):
        return _("No winner: a duellist erased their data before teeing off.")
    if not won and any(entry.place == 1 for entry in race.unlisted):
        return ""
    if not race.finishers and any(entry.void for entry in race.entries):
        return _("No result stands.")
    if not won:
        return _("No winner: a win needs two entrants.") if race.finishers else _("Nobody finished.")
    if len(won) == 1:
        return _("**{name} wins!**", name=won[0])
    if len(won) == 2:
        return _("**{first} and {second} share the win!**", first=won[0], second=won[1])
    return ngettext("**{n} racer shares the win!**", "**{n} racers share the win!**", len(won))


def left_out(race: Race) -> str:
    """The lines that account for voided results, and for the racers who have no lane."""
    count = len(race.unlisted)
    excluded = ngettext("{n} excluded racer is not listed.", "{n} excluded racers are not listed.", count)
    return lines(words.who_voided(race.voids), small(excluded) if count else "")
