"""What must never be found in a database, whatever was pressed and whenever the bot was killed."""

import sqlalchemy as sa

from bot.model.together import WAIT
from tests.commands import cups

INVARIANTS = cups.INVARIANTS | {
    "a move on a shared board right after the same member's": f"""
        SELECT 1 FROM (
            SELECT t.*, substr(h.log, t.log_length + 1, 1) AS action,
            lag(member_id) OVER board AS previous, lag(at) OVER board AS previous_at,
            lag(substr(h.log, t.log_length + 1, 1)) OVER board AS previous_action
            FROM turns t JOIN holes h ON h.round_id = t.round_id AND h.number = t.number
            WINDOW board AS (PARTITION BY t.round_id ORDER BY t.number, log_length)) presses
        WHERE member_id = previous AND at < previous_at + {WAIT}
        AND action <> '' AND previous_action NOT IN ('', 'h')""",
    "a move on a shared board that nobody made, or a press that made none": """
        SELECT 1 FROM rounds r JOIN holes h ON h.round_id = r.id
        LEFT JOIN turns t ON t.round_id = h.round_id AND t.number = h.number
        WHERE r.kind = 'together' GROUP BY h.round_id, h.number, h.log, h.final
        HAVING (h.log <> '') <> (coalesce(min(t.log_length), -1) = 0)
        OR h.final <> (coalesce(max(t.log_length), -1) >= length(h.log))""",
    "a champion whom someone on the table beat, or whose points are wrong": """
        SELECT 1 FROM champions c WHERE c.points <> (
            SELECT max(total) FROM (
                SELECT sum(points) AS total FROM rounds r WHERE r.club_id = c.club_id
                AND substr(CAST(r.day AS text), 1, 7) = substr(CAST(c.month AS text), 1, 7)
                AND r.member_id NOT IN (SELECT member_id FROM exclusions x WHERE x.club_id = c.club_id)
                GROUP BY r.member_id) totals)""",
    "a best hole that is not the member's lowest net, or a lowest net that is not kept": """
        SELECT 1 FROM (
            SELECT r.club_id, r.member_id, r.rules, min(h.score + h.penalties) AS net
            FROM rounds r JOIN holes h ON h.round_id = r.id
            WHERE h.ended_at IS NOT NULL AND r.member_id IS NOT NULL AND NOT r.replay AND NOT r.void
            GROUP BY r.club_id, r.member_id, r.rules
            UNION ALL SELECT club_id, member_id, rules, net FROM bests WHERE length = 1) found
        GROUP BY club_id, member_id, rules HAVING count(*) <> 2 OR min(net) <> max(net)""",
    "a match between members that only one of them has": """
        SELECT 1 FROM matches m WHERE opponent_id IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM matches o WHERE o.club_id = m.club_id AND o.week = m.week
            AND o.member_id = m.opponent_id AND o.opponent_id = m.member_id AND o.level IS NULL)""",
    "a tour match with stars before it is final, or with none though it is final and its lines are there": """
        SELECT 1 FROM rounds r JOIN tour_matches t ON t.round_id = r.id
        WHERE (t.stars IS NOT NULL AND NOT r.final) OR (t.stars IS NULL AND r.final AND NOT EXISTS (
            SELECT 1 FROM holes h WHERE h.round_id = r.id AND h.computer_line = ''))""",
    "a tour match whose opponent lacks a line, with no job to work it out": """
        SELECT 1 FROM rounds r JOIN holes h ON h.round_id = r.id
        WHERE r.kind = 'tour' AND NOT r.given_up AND coalesce(h.computer_line, '') = ''
        AND r.id NOT IN (SELECT subject_id FROM jobs WHERE kind = 'tour-lines')""",
    "an honour from a replay, a void or someone else's round": """
        SELECT 1 FROM honours h JOIN rounds r ON r.id = h.round_id
        WHERE r.replay OR r.void OR r.member_id <> h.member_id""",
}


async def broken_invariants(db):
    async with db.read() as conn:
        return [wrong for wrong, query in INVARIANTS.items() if (await conn.execute(sa.text(query))).first()]
