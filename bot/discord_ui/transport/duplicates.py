"""Detects a second copy of the bot on the same token, and leaves the players to one of the two.

Discord sends each interaction to both copies and accepts the first reply. The copy that loses these races goes on
standby: it runs no jobs, does no work for an interaction, and sends only a late "try again". While the other copy runs,
Discord refuses that as a second reply. Any other outcome ends the standby, so a copy that is alone cannot stay on it.
"""

import logging
import time
from collections import defaultdict, deque
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import aiohttp
import discord
from cachetools import TTLCache

from bot.model.uptime import Shards

log = logging.getLogger(__name__)

STANDBY_DELAY_SECONDS = 1.5
"""How long a copy on standby waits for the other to answer. Its own reply needs the rest of Discord's three seconds."""
NEW_COPY_SECONDS = 3600.0
"""A copy younger than this goes on standby at its first lost race, so the one with the players' games tends to stay."""
IN_TIME_SECONDS = 2.0
"""A `Date` header is rounded down, so a reply that it shows to be younger than this met Discord's deadline."""
ALREADY_ANSWERED, _UNKNOWN_INTERACTION = 40060, 10062
_LOSSES, _LOSS_WINDOW_SECONDS = 5, 600.0
"""This many lost races within this time are too many for chance."""
_ADVICE = (
    "Players may be shown two different dailies. Stop one copy, or give each process its own GOLF_SHARD_IDS; "
    "if you cannot find the other, reset the token in the developer portal."
)


@dataclass(slots=True)
class _Arrival:
    shard: int
    replies_sent: int = 0


class _Losses:
    """Counts the races that this copy has lost lately."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=_LOSSES)

    def add(self) -> bool:
        """Count one more. True if that makes too many, and then the count starts again."""
        self._times.append(time.monotonic())
        too_many = len(self._times) == _LOSSES and self._times[-1] - self._times[0] < _LOSS_WINDOW_SECONDS
        if too_many:
            self._times.clear()
        return too_many


class DuplicateDetector:
    """Each shard is judged separately, because two processes may have only some of their shards in common."""

    def __init__(self) -> None:
        self._started_at = time.monotonic()
        self._arrivals: TTLCache[str, _Arrival] = TTLCache(4096, ttl=600)
        """The latest interactions, by id."""
        self._losses: defaultdict[int, _Losses] = defaultdict(_Losses)
        """By shard."""
        self._possible_losses = _Losses()
        self._standby_shards: set[int] = set()
        self._shard_count = 1

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        """Observe replies through a trace, which alone sees discord.py's retries. A refused retry proves nothing."""
        trace.on_request_start.append(self._count_reply)
        trace.on_request_end.append(self._check_response)

    def note_arrival(self, interaction: discord.Interaction) -> None:
        self._shard_count = interaction.client.shard_count or 1
        self._arrivals.setdefault(str(interaction.id), _Arrival(self._shard_of(interaction)))

    def is_on_standby(self, interaction: discord.Interaction) -> bool:
        return self._shard_of(interaction) in self._standby_shards

    def end_standby(self, interaction: discord.Interaction) -> None:
        if (shard := self._shard_of(interaction)) in self._standby_shards:
            self._standby_shards.remove(shard)
            self._losses.pop(shard, None)
            log.warning("No other copy seems to answer on shard %s now, so this one is answering again", shard)

    def active_shards(self, own: Shards) -> Shards:
        """Those of this process's shards that are not on standby."""
        if not self._standby_shards:
            return own
        ids = own.ids if own.total > 1 else range(self._shard_count)  # unless told otherwise, it serves them all
        return Shards(self._shard_count, tuple(shard for shard in ids if shard not in self._standby_shards))

    def _shard_of(self, interaction: discord.Interaction) -> int:
        return ((interaction.guild_id or 0) >> 22) % self._shard_count

    async def _count_reply(self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        if arrival := self._arrivals.get(_interaction_id(request.url.path)):
            arrival.replies_sent += 1

    async def _check_response(self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.response.status not in (400, 404):
            return
        interaction_id, code = _interaction_id(ended.url.path), await _error_code(ended.response)
        arrival = self._arrivals.get(interaction_id)
        if arrival is None or arrival.replies_sent != 1 or arrival.shard in self._standby_shards:
            return
        if code == ALREADY_ANSWERED:
            self._note_loss(arrival.shard)
        # The loser of a close race may get this code instead. It has other causes too, so it is only reported.
        elif code == _UNKNOWN_INTERACTION and _in_time(interaction_id, ended.response) and self._possible_losses.add():
            log.error(
                "ANOTHER COPY OF THIS BOT MAY BE RUNNING on this token: Discord refuses replies sent in time. %s",
                _ADVICE,
            )

    def _note_loss(self, shard: int) -> None:
        if self._losses[shard].add() or time.monotonic() - self._started_at < NEW_COPY_SECONDS:
            self._standby_shards.add(shard)
            log.error(
                "ANOTHER COPY OF THIS BOT IS RUNNING on this token. This one is on standby until it stops. %s", _ADVICE
            )
        else:
            log.error("ANOTHER COPY OF THIS BOT IS RUNNING on this token, and answered first. %s", _ADVICE)


async def _error_code(response: aiohttp.ClientResponse) -> int | None:
    try:
        return int((await response.json())["code"])
    except (aiohttp.ClientError, ValueError, LookupError, TypeError):
        return None


def _interaction_id(path: str) -> str:
    """The id in `/interactions/ID/TOKEN/callback`. It is empty for any other path."""
    return path.split("/")[-3] if path.endswith("/callback") else ""


def _in_time(interaction_id: str, response: aiohttp.ClientResponse) -> bool:
    """Whether a reply met the deadline. This goes by Discord's clock alone, since the host's may be wrong."""
    try:
        answered_at = parsedate_to_datetime(response.headers.get("Date", ""))
        return (answered_at - discord.utils.snowflake_time(int(interaction_id))).total_seconds() < IN_TIME_SECONDS
    except (ValueError, TypeError):
        return False
