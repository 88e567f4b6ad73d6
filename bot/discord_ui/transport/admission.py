"""Turning interactions away: past one member's rate limit, when the bot is full, and when it should not answer.

Under overload a refusal must cost far less than an answer, or refusals fall behind too and members get silence. So
this looks at the raw event, before discord.py builds its objects, and replies with one small request of its own.
"""

import asyncio
import json
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from functools import lru_cache
from typing import Any

import aiohttp
from discord import InteractionResponseType, InteractionType, MessageFlags
from discord.http import Route

from bot.discord_ui.transport import duplicates
from bot.discord_ui.transport.bans import Ban
from bot.discord_ui.transport.overrides import Overrides
from bot.discord_ui.transport.routing import explain_common
from bot.discord_ui.transport.throttle import PERIOD, Throttle
from bot.discord_ui.transport.uplink import Uplink
from bot.locales import _, reading
from bot.metrics import Metrics
from bot.model.refusals import Busy

log = logging.getLogger(__name__)

MOST_AT_ONCE = 128
"""Interactions being worked on. Any more could not be answered in time."""
REFUSAL_TIMEOUT_SECONDS = 3.0
"""Seconds for a refusal to arrive. After that Discord would not take it."""
_FLOOD = 32
"""Refusals on their way."""
_CONNECTIONS = 600
"""For refusals. Each is held until Discord acknowledges, and a thousand a second must get through."""
_PRIVATE = MessageFlags(ephemeral=True).value
_KINDS = {kind.value: kind.name for kind in InteractionType if kind is not InteractionType.ping}
_NO_CHOICES = json.dumps({"type": InteractionResponseType.autocomplete_result.value, "data": {"choices": []}}).encode()


@lru_cache(maxsize=128)
def _private_reply(reason: str, limit: int, locale: str) -> bytes:
    with reading(locale):
        throttled = _(
            "Easy there! The limit is {limit} commands or presses in {seconds} seconds. Wait a moment, then carry on.",
            limit=limit,
            seconds=round(PERIOD),
        )
        text = {
            "throttled": throttled,
            "busy": explain_common(Busy()),
            "error": _("I could not read that. Your game is saved. Try again, or use `/golf resume`."),
            "stood_back": _("I missed that one, and nothing has changed. Please try again."),
        }[reason]
    data = {"content": text, "flags": _PRIVATE, "allowed_mentions": {"parse": []}}
    return json.dumps({"type": InteractionResponseType.channel_message.value, "data": data}).encode()


def _lightened(event: Any) -> Any:
    """Without the components of a private message, which nothing reads and discord.py would make objects of."""
    message = event.get("message")
    if message and message.get("flags", 0) & _PRIVATE:
        return {**event, "message": {**message, "components": []}}
    return event


class AdmissionControl:
    def __init__(
        self, throttle: Throttle, overrides: Overrides, working: Callable[[], int], uplink: Uplink, metrics: Metrics
    ) -> None:
        self._throttle, self._working, self._uplink, self._metrics = throttle, working, uplink, metrics
        self._overrides = overrides
        self._arriving = 0
        """Let in, but not yet at work: a burst of events is read before any of their tasks runs."""
        self._refusing: defaultdict[str, set[asyncio.Task[object]]] = defaultdict(set)
        self._session: aiohttp.ClientSession | None = None
        self._quiet_until = 0.0
        self.ban, self._twins = Ban(), duplicates.Twins()
        self.trace = aiohttp.TraceConfig()
        """For every session that talks to Discord."""
        self.ban.watch(self.trace)
        self._twins.watch(self.trace)

    def guard(self, parse: Callable[[Any], None], shard_of: Callable[[int], int]) -> Callable[[Any], None]:
        """Wrap discord.py's parser of interactions."""

        def admit(event: Any) -> None:
            shard = shard_of(int(event.get("guild_id") or 0))
            self._twins.expect(event["id"], shard)
            kind, member_id = _KINDS[event["type"]], int((event.get("member") or event)["user"]["id"])
            if self.ban.left > 1:  # a move would be made, or a hint charged, and never shown
                self._metrics.observe(kind, "undelivered", 0)
            elif self._twins.stands_back(shard):
                self._start("stood_back", self._reply_late(event, member_id, shard))
            elif not self._throttle.allows(member_id):
                self._refuse(event, member_id, "throttled")
            elif self._is_full():
                self._refuse(event, member_id, "busy")
            else:
                parse(_lightened(event))
                self._arriving += 1
                asyncio.get_running_loop().call_soon(self._arrived)

        return admit

    def apologise(self, event: Any) -> None:
        """Answer an interaction of which only the id and the token are sure to be readable."""
        self._start("error", self._send(event, "error"))

    async def close(self) -> None:
        await asyncio.gather(*(task for tasks in self._refusing.values() for task in tasks))
        if self._session:
            await self._session.close()
            self._session = None

    def _is_full(self) -> bool:
        """In a flood it takes on less at a time, since the refusals wait behind whatever it has taken on."""
        flooded = len(self._refusing["busy"]) > _FLOOD
        return self._working() + self._arriving >= MOST_AT_ONCE / (2 if flooded else 1) or self._uplink.jammed

    def _arrived(self) -> None:
        self._arriving -= 1

    def _refuse(self, event: Any, member_id: int, reason: str) -> None:
        if time.monotonic() > self._quiet_until:
            self._quiet_until = time.monotonic() + PERIOD
            log.warning("Turning interactions away (%s), first from member %s", reason, member_id)
        self._start(reason, self._send(event, reason, member_id))

    def _start(self, reason: str, reply: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(reply)
        self._refusing[reason].add(task)
        task.add_done_callback(self._refusing[reason].discard)

    async def _reply_late(self, event: Any, member_id: int, shard: int) -> None:
        await asyncio.sleep(duplicates.HEAD_START)
        self._twins.note_late_reply(shard, await self._send(event, "stood_back", member_id))

    async def _send(self, event: Any, reason: str, member_id: int = 0) -> int | None:
        """Returns the code of Discord's refusal, if it gave one."""
        started, kind, code = time.monotonic(), _KINDS.get(event.get("type"), "unknown"), None
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=_CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=REFUSAL_TIMEOUT_SECONDS),
            headers={"Content-Type": "application/json", "User-Agent": "DiscordBot (golf-solitaire, 1)"},
            trace_configs=[self.trace],
        )
        language = self._overrides.language(member_id, str(event.get("locale", "")))
        reply = _private_reply(reason, self._throttle.limit, language)
        body = _NO_CHOICES if kind == InteractionType.autocomplete.name else reply
        try:
            async with self._session.post(
                f"{Route.BASE}/interactions/{event['id']}/{event['token']}/callback", data=body
            ) as sent:
                delivered, code = sent.ok, None if sent.ok else await duplicates.error_code(sent)
        except (aiohttp.ClientError, OSError):
            delivered = False
        outcome = reason if delivered or reason == "stood_back" else "undelivered"
        self._metrics.observe(kind, outcome, time.monotonic() - started)
        return code
