"""Noticing a second copy of the bot on the same token, and leaving the players to one of the two.

Discord sends each interaction to both copies and takes the first reply. A copy that is beaten to it stands back: it
does no work for an interaction, and sends only a late "try again". While the other copy runs, Discord refuses that as a
second reply. Any other outcome ends the standing back, so a copy that is alone cannot stay there.
"""

import logging
import time
from collections import OrderedDict, defaultdict, deque
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime

import aiohttp
from discord.utils import snowflake_time

log = logging.getLogger(__name__)

HEAD_START = 1.5
"""Seconds that the other copy is given. The rest of Discord's three are for the late reply's journey."""
WINDOW = 600.0
"""Seconds over which losses add up, and between warnings."""
NEWCOMER = 3600.0
"""Seconds for which a copy stands back at its first loss, so that the one with the players' games tends to stay."""
IN_TIME = 2.0
"""A `Date` header is rounded down, so an age under this by it is under three seconds in truth."""
_LOSSES = 5
_REMEMBERED = 4096
_ALREADY_ANSWERED, _UNKNOWN_INTERACTION = 40060, 10062
_ADVICE = (
    "Players may be shown two different dailies. Stop one copy, or give each process its own GOLF_SHARD_IDS; "
    "if you cannot find the other, reset the token in the developer portal."
)


@dataclass(slots=True)
class _Seen:
    shard: int
    replies: int = 0


@dataclass(slots=True)
class _Run:
    """The times of the latest losses."""

    times: deque[float] = field(default_factory=lambda: deque(maxlen=_LOSSES))

    def add(self, now: float) -> bool:
        """Whether they are now too many for chance."""
        self.times.append(now)
        return len(self.times) == _LOSSES and now - self.times[0] < WINDOW


class Twins:
    """Each shard is judged apart, since two processes may have only some shards in common."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._seen: OrderedDict[str, _Seen] = OrderedDict()
        self._losses: defaultdict[int, _Run] = defaultdict(_Run)
        self._vanished = _Run()
        self._standing_back: set[int] = set()
        self._quiet_until: dict[str, float] = {}

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        """Only a trace sees the retries that discord.py makes by itself, whose refusal proves nothing."""
        trace.on_request_start.append(self._count)
        trace.on_request_end.append(self._judge)

    def expect(self, interaction_id: str, shard: int) -> None:
        self._seen.setdefault(interaction_id, _Seen(shard))
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)

    def stands_back(self, shard: int) -> bool:
        return shard in self._standing_back

    def note_late_reply(self, shard: int, code: int | None) -> None:
        """`code` is that of Discord's refusal, if there was one."""
        if code != _ALREADY_ANSWERED and shard in self._standing_back:
            self._standing_back.remove(shard)
            self._losses.pop(shard, None)
            log.warning("No other copy seems to answer on shard %s now, so this one is answering again", shard)

    async def _count(self, _session: object, _context: object, started: aiohttp.TraceRequestStartParams) -> None:
        if seen := self._seen.get(_replied_to(started.url.path)):
            seen.replies += 1

    async def _judge(self, _session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.response.status not in (400, 404):
            return
        interaction_id, code = _replied_to(ended.url.path), await error_code(ended.response)
        seen, now = self._seen.get(interaction_id), time.monotonic()
        if seen is None or seen.replies != 1:
            return
        if code == _ALREADY_ANSWERED:
            if self._losses[seen.shard].add(now) or now - self._started < NEWCOMER:
                self._standing_back.add(seen.shard)
            if self.stands_back(seen.shard):
                self._warn("ANOTHER COPY OF THIS BOT IS RUNNING on this token. This one stands back until it stops.")
            else:
                self._warn("ANOTHER COPY OF THIS BOT IS RUNNING on this token, and answered first.")
        # The loser of a close race may be told this instead. It has other causes, so it earns only a warning.
        elif code == _UNKNOWN_INTERACTION and _in_time(interaction_id, ended.response) and self._vanished.add(now):
            self._warn("ANOTHER COPY OF THIS BOT MAY BE RUNNING on this token: Discord refuses replies sent in time.")

    def _warn(self, finding: str) -> None:
        if time.monotonic() >= self._quiet_until.get(finding, 0):
            self._quiet_until[finding] = time.monotonic() + WINDOW
            log.error("%s %s", finding, _ADVICE)


async def error_code(response: aiohttp.ClientResponse) -> int | None:
    try:
        return int((await response.json())["code"])
    except (aiohttp.ClientError, ValueError, LookupError, TypeError):
        return None


def _replied_to(path: str) -> str:
    """The id in `/interactions/ID/TOKEN/callback`, or nothing."""
    return path.split("/")[-3] if path.endswith("/callback") else ""


def _in_time(interaction_id: str, response: aiohttp.ClientResponse) -> bool:
    """By Discord's clock alone, since the host's may be wrong."""
    try:
        age = parsedate_to_datetime(response.headers.get("Date", "")) - snowflake_time(int(interaction_id))
    except (ValueError, TypeError):
        return False
    return age.total_seconds() < IN_TIME
