"""Admission control: decides whether the bot works on an interaction, and answers those that it rejects."""

import asyncio
import logging
import time
from enum import StrEnum

import aiohttp
import discord

from bot.discord_ui.transport import duplicates
from bot.discord_ui.transport.bans import Ban
from bot.discord_ui.transport.delivery import SEND_ERRORS, send_text
from bot.discord_ui.transport.routing import explain_common
from bot.discord_ui.transport.throttle import PERIOD_SECONDS, Throttle
from bot.discord_ui.transport.uplink import Uplink
from bot.locales import _
from bot.metrics import Metrics
from bot.model.refusals import Busy

log = logging.getLogger(__name__)

MAX_IN_PROGRESS = 128
"""The most interactions that are worked on at once. Any more could not be answered in time."""


class Rejection(StrEnum):
    """Why an interaction is not worked on. Each value is the `outcome` label under which the metrics count it."""

    BANNED = "undelivered"
    STANDBY = "stood_back"
    THROTTLED = "throttled"
    BUSY = "busy"


class AdmissionControl:
    def __init__(self, throttle: Throttle, uplink: Uplink, metrics: Metrics) -> None:
        self._throttle, self._uplink, self._metrics = throttle, uplink, metrics
        self.ban, self.duplicates = Ban(), duplicates.DuplicateDetector()
        self.trace = aiohttp.TraceConfig()
        """Given to discord.py, so that the ban and the duplicate detector see each of its HTTP requests."""
        self.ban.watch(self.trace)
        self.duplicates.watch(self.trace)

    def check(self, interaction: discord.Interaction, in_progress: int) -> Rejection | None:
        """The reason to reject an interaction that has just arrived, or None to work on it."""
        self.duplicates.note_arrival(interaction)
        if self.ban.seconds_left > 1:  # a move would be made, or a hint charged, and never shown
            return Rejection.BANNED
        if self.duplicates.is_on_standby(interaction):
            return Rejection.STANDBY
        if not self._throttle.allows(interaction.user.id):
            return Rejection.THROTTLED
        if in_progress >= MAX_IN_PROGRESS or self._uplink.overloaded:
            return Rejection.BUSY
        return None

    async def reject(self, interaction: discord.Interaction, rejection: Rejection) -> None:
        """Tell the member why their interaction was rejected, unless a ban means that nothing can be sent."""
        started, outcome = time.monotonic(), rejection.value
        if rejection is Rejection.STANDBY:
            await self._answer_after_other_copy(interaction)
        elif rejection is not Rejection.BANNED:
            log.warning("Rejected an interaction from member %s (%s)", interaction.user.id, rejection)
            try:
                await send_text(interaction, self._explain(rejection))
            except SEND_ERRORS:
                outcome = "undelivered"
        self._metrics.observe(interaction.type.name, outcome, time.monotonic() - started)

    def _explain(self, rejection: Rejection) -> str:
        if rejection is Rejection.BUSY:
            return explain_common(Busy())
        return _(
            "Easy there! The limit is {limit} commands or presses in {seconds} seconds. Wait a moment, then carry on.",
            limit=self._throttle.limit,
            seconds=round(PERIOD_SECONDS),
        )

    async def _answer_after_other_copy(self, interaction: discord.Interaction) -> None:
        """Send a late "try again", and end the standby unless Discord says that another copy has answered."""
        await asyncio.sleep(duplicates.STANDBY_DELAY_SECONDS)
        try:
            await send_text(interaction, _("I missed that one, and nothing has changed. Please try again."))
        except SEND_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.code == duplicates.ALREADY_ANSWERED:
                return
        self.duplicates.end_standby(interaction)
