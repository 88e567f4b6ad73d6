"""A member's own data as JSON. Programs read it, so each field is written out here and keeps its name.

Discord's ids are strings, being too long for a JavaScript number.
"""

import asyncio
import json
from collections.abc import AsyncGenerator, Iterable

from bot.coach.foresight import Evidence
from bot.engine.cards import Card
from bot.engine.grades import Grade
from bot.engine.pace import score_of
from bot.engine.rules import Rules
from bot.model.holes import HoleRecord
from bot.model.members import Preferences
from bot.model.reminders import Reminder
from bot.model.rounds import Round
from bot.model.standings import Tally
from bot.services.coaching import training
from bot.services.context import Wiring
from bot.services.seasons import cabinet
from bot.storage import analyses, excuses, members, personal, post_counts, reminders, rivals, rounds, voids, watching
from bot.storage.database import Connection, Database

Fields = dict[str, object]


async def member_json(db: Database, wiring: Wiring, member_id: int) -> AsyncGenerator[bytes]:
    """Stream all that is stored about a member. Of each deal, only the cards that they have seen are included."""
    async with db.read() as conn:
        tallies = await personal.clubs_of(conn, member_id)
        head: Fields = {
            "member_id": str(member_id),
            "settings": _settings(await members.preferences(conn, member_id)),
            "clubs": [await _club(conn, club_id, tally) for club_id, tally in tallies.items()],
            "reminder": _reminder(reminder) if (reminder := await reminders.of_member(conn, member_id)) else None,
            "kept_days": {str(club_id): days for club_id, days in (await excuses.kept_by(conn, member_id)).items()},
            "excluded_from": [str(club_id) for club_id in await personal.excluded_from(conn, member_id)],
            "attempts_spent_before_erasing": await personal.attempts_spent(conn, member_id),
            "races": [{"id": race, "host": host} for race, host in await personal.races_naming(conn, member_id)],
            "races_closed": await personal.races_closed_by(conn, member_id),
            "rounds_voided": await voids.rounds_of(conn, member_id),
            **{name: await exporter(conn, member_id) for name, exporter in wiring.exporters.items()},
            **await cabinet.exported(conn, member_id),
            "training": await training.exported(conn, member_id),
            "rounds_kept_from_managers": await watching.unwatchable_of(conn, member_id),
            "post_counts": [
                {"club_id": str(count.club_id), "since": count.since, "posts": count.posts}
                for count in await post_counts.of_member(conn, member_id)
            ],
        }
    yield f'{_json(head).removesuffix("}")}, "rounds": [\n'.encode()
    between = ""
    async for played in personal.rounds_of(db, member_id):
        for round_ in played:
            async with db.read() as conn:
                reached = (await rounds.holes_of(conn, round_.id))[: round_.hole]
                judged = await analyses.verdicts(conn, round_.id)
                chosen = await rivals.chosen_for(conn, round_.id)
            holes = [
                _hole(record, round_.rules, *judged.get(record.number, (None, None))) | _rival(record, *rival)
                for record, rival in zip(reached, chosen, strict=False)
            ]
            yield f"{between}{_json(_round(round_, holes))}".encode()
            between = ",\n"
            await asyncio.sleep(0)  # let presses be answered during a long export
    yield b"\n]}\n"


def _json(fields: Fields) -> str:
    return json.dumps(fields, ensure_ascii=False, default=str)


def _settings(preferences: Preferences) -> Fields:
    return {
        "rules": preferences.rules,
        "four_colour": preferences.four_colour,
        "high_contrast": preferences.high_contrast,
        "text_only": preferences.text_only,
        "draw_until_fit": preferences.draw_until_fit,
        "grade": preferences.grade,
        "plain_board": preferences.plain_board,
        "hide_runs": preferences.hide_runs,
        "show_stock": preferences.show_stock,
        "type_moves": preferences.type_moves,
        "grade_chosen": preferences.grade_chosen,
        "lesson_finished": preferences.taught,
        "hide_rival": preferences.hide_rival,
        "no_matches": preferences.no_matches,
        "language": preferences.language or None,
    }


def _reminder(reminder: Reminder) -> Fields:
    return {
        "status": reminder.status,
        "hour": reminder.hour,
        "zone": reminder.zone,
        "locale": reminder.locale,
        "club_id": str(reminder.club_id),
        "channel_id": str(reminder.channel_id),
        "dm_channel_id": str(reminder.dm_channel_id) if reminder.dm_channel_id else None,
        "on_since": reminder.on_since or None,
        "tested_at": reminder.tested_at or None,
        "reminded_at": reminder.reminded_at or None,
        "ignored": reminder.ignored,
    }


async def _club(conn: Connection, club_id: int, tally: Tally) -> Fields:
    person = await members.person(conn, club_id, tally.member_id)
    return {
        "club_id": str(club_id),
        "member_id": str(tally.member_id),
        "name": tally.name,
        "username": person.username or None if person else None,
        "auto_share": await members.auto_shares(conn, club_id, tally.member_id),
        "points": tally.points,
        "dailies": tally.dailies,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "covers": tally.covers,
        "races": tally.races,
        "wins": tally.wins,
        "last_day": tally.last_day,
        "handicap": tally.handicap,
    }


def _round(round_: Round, holes: list[Fields]) -> Fields:
    return {
        "id": round_.id,
        "club_id": str(round_.club_id),
        "member_id": str(round_.member_id),
        "contest_id": round_.contest_id,
        "kind": round_.kind,
        "rules": round_.rules,
        "length": round_.length,
        "hole": round_.hole,
        "winnable": round_.grade is not Grade.RANDOM,
        "grade": round_.grade,
        "given_up": round_.given_up,
        "public": round_.public,
        "replay": round_.replay,
        "final": round_.final,
        "called": round_.called,
        "void": round_.void,
        "source_id": round_.source_id,
        "day": round_.day,
        "started_at": round_.started_at,
        "ended_at": round_.ended_at,
        "posted_at": round_.posted_at,
        "par": round_.par,
        "score": round_.score,
        "penalties": round_.penalties,
        "net": round_.net,
        "points": round_.points,
        "place": round_.place,
        "won": round_.won,
        "paused": round_.paused,
        "handicap": round_.handicap,
        "holes": holes,
    }


def _hole(record: HoleRecord, rules: Rules, lost: float | None, evidence: Evidence | None) -> Fields:
    hole = record.rebuilt(rules)
    deal = hole.position.deal
    return {
        "number": record.number,
        "par": record.par,
        "best": record.best if record.final else None,
        "log": record.log,
        "score": record.score,
        "penalties": record.penalties,
        "run": record.run,
        "ended_at": record.ended_at,
        "final": record.final,
        "grade": record.grade,
        "columns": [_codes(column) for column in deal.columns],
        "waste": deal.waste.code,
        "stock_seen": _codes(deal.stock[: hole.stock_seen]),
        "strokes_lost": lost,
        "fair_play": evidence._asdict() if evidence else None,
    }


def _rival(record: HoleRecord, round_id: int | None, computer_line: str | None) -> Fields:
    """The computer's moves would tell of undrawn cards, so only its score on a final hole is given."""
    score = score_of(computer_line) if computer_line and record.final else None
    return {"rival_round_id": round_id, "computer_score": score}


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)
