"""Runs the handler of each interaction, and makes sure that the member gets an answer even if it fails or hangs."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands

from bot.config import Settings
from bot.discord_ui.transport import layout
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.admission import AdmissionControl
from bot.discord_ui.transport.delivery import (
    SEND_ERRORS,
    LayoutError,
    ReplySender,
    apology,
    kept_private,
    made_private,
    report_lost,
)
from bot.discord_ui.transport.limits import check_lengths
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Router
from bot.discord_ui.transport.screen import Place, Reply, Screen, notice
from bot.discord_ui.transport.throttle import Throttle
from bot.discord_ui.transport.uplink import Uplink
from bot.locales import _, reading
from bot.metrics import Metrics
from bot.model.errors import StorageError
from bot.model.refusals import Busy, Refusal
from bot.services import display_names, job_runner, requesters
from bot.services.context import Context
from bot.services.uptime import UptimeTracker

log = logging.getLogger(__name__)

Handler = Callable[[Request], Awaitable[Reply]]
Suggester = Callable[[Request], Awaitable[Iterable[tuple[str, str]]]]

DEADLINE = 2.3
"""The seconds that a handler may take. Sending its reply needs the rest of Discord's three."""
SLOW_DEADLINE = 600.0
"""The seconds that a handler may take once its interaction has been acknowledged."""
_MAX_SLOW_HANDLERS = 4
"""How many slow handlers, such as exports and erasures, may run at once. A member may have one."""


class _Task(NamedTuple):
    request: Request
    handler: Handler
    action: Action | None = None
    """What the pressed button asks for. A command with a handler of its own has none."""


class _Answer(NamedTuple):
    outcome: str
    """The label under which the metrics count the interaction."""
    reply: Reply
    refreshed_card: Screen | None = None
    """An update of the live card that was pressed. It is sent first, and the reply is then a follow-up."""


class _Counter:
    """Counts the `with` blocks on it that are running."""

    def __init__(self) -> None:
        self.count = 0

    def __enter__(self) -> None:
        self.count += 1

    def __exit__(self, *_error: object) -> None:
        self.count -= 1


class Responder:
    """The client calls `admits` for every interaction, and then `perform`, `answer` or `suggest`."""

    def __init__(
        self, ctx: Context, uptime: UptimeTracker, router: Router, settings: Settings, metrics: Metrics
    ) -> None:
        self._ctx, self._uptime, self.router, self.metrics = ctx, uptime, router, metrics
        timer = uptime.clock.monotonic
        uplink = Uplink(settings.upload_mbits, timer)
        self._sender = ReplySender(uplink, timer, router.with_menu_button)
        self.admission = AdmissionControl(Throttle(settings.rate_limit, timer), uplink, metrics)
        self._in_progress = _Counter()
        """The interactions whose answer is being worked out."""
        self._unanswered = _Counter()
        """The interactions whose answer is being worked out or sent."""
        self._members_with_slow_work: set[int] = set()
        self._latest_interaction: dict[int, int] = {}
        """By message id, the newest running interaction on that message. Only it may show a deferred reply there."""

    async def admits(self, interaction: discord.Interaction) -> bool:
        """Whether to work on an interaction. One that is not admitted is answered here."""
        rejection = self.admission.check(interaction, self._in_progress.count)
        if rejection:
            with self._unanswered, reading((await self._request(interaction)).languages.own):
                await self.admission.reject(interaction, rejection)
        return rejection is None

    async def perform(self, interaction: discord.Interaction, action: Action) -> None:
        """Answer an interaction with the handler that is registered for an action."""
        handler = partial(self.router.intercept_or_handle, action=action)
        await self._respond(interaction, handler, action, slow=action.slow)

    async def answer(self, interaction: discord.Interaction, handler: Handler, *, slow: bool = False) -> None:
        """Answer an interaction with this handler. With `slow`, the interaction is acknowledged before it runs."""
        await self._respond(interaction, handler, None, slow=slow)

    async def suggest(self, interaction: discord.Interaction, suggester: Suggester) -> list[app_commands.Choice[str]]:
        """Autocomplete choices from a suggester's (label, value) pairs. There are none if the suggester fails."""
        try:
            check_lengths(interaction)
            async with asyncio.timeout(DEADLINE):
                request = await self._request(interaction)
                with reading(request.languages.own):
                    found = await suggester(request)
        except (Refusal, StorageError, TimeoutError) as error:
            log.info("No suggestions for interaction %s: %r", interaction.id, error)
            return []
        return [app_commands.Choice(name=name[:100], value=value) for name, value in list(found)[:25]]

    async def drain(self) -> None:
        """Wait until every interaction in hand has been answered, or until it is too late to answer them."""
        give_up_at = time.monotonic() + DEADLINE + 1
        while self._unanswered.count and time.monotonic() < give_up_at:
            await asyncio.sleep(0.005)

    # From an interaction to its messages

    async def _request(self, interaction: discord.Interaction) -> Request:
        """Build the request. If the database is slow, it has Discord's locale and no manager role."""
        request = Request.of(self._ctx, interaction)
        with self._in_progress, self._unanswered, suppress(StorageError, TimeoutError):
            async with asyncio.timeout(DEADLINE / 6):
                found = await requesters.look_up(self._ctx, request.player, request.languages.own)
                return replace(request, languages=found.languages, manager_role_id=found.manager_role_id)
        return request

    async def _respond(
        self, interaction: discord.Interaction, handler: Handler, action: Action | None, *, slow: bool
    ) -> None:
        """Send the answer, then any follow-ups, and then the deferred reply if the answer has one."""
        request, started = await self._request(interaction), time.monotonic()
        task = _Task(request, handler, action)
        pressed_id = interaction.message.id if interaction.message else interaction.id
        self._sender.cancel_upload(pressed_id)
        with reading(request.languages.own), self._as_latest(pressed_id, interaction):
            with self._unanswered:
                with self._in_progress:
                    answer = await (self._run_slow(task) if slow else self._run_within(task, DEADLINE))
                outcome, message_id = await self._send_answer(request, answer)
                self.metrics.observe(interaction.type.name, outcome, time.monotonic() - started)
                await self._send_follow_ups(task, outcome)
            if message_id and isinstance(answer.reply, Screen) and answer.reply.deferred_reply:
                with nullcontext() if message_id == pressed_id else self._as_latest(message_id, interaction):
                    await self._send_deferred_reply(request, answer, message_id, answer.reply.deferred_reply)

    @contextmanager
    def _as_latest(self, message_id: int, interaction: discord.Interaction) -> Iterator[None]:
        """Mark an interaction as the latest on a message, until this block ends or a newer one takes the mark."""
        self._latest_interaction[message_id] = interaction.id
        try:
            yield
        finally:
            if self._latest_interaction.get(message_id) == interaction.id:
                del self._latest_interaction[message_id]

    async def _send_answer(self, request: Request, answer: _Answer) -> tuple[str, int | None]:
        """Returns the outcome for the metrics, and the id of the reply's message where that is known."""
        deliver = partial(self._sender.deliver, request)
        if answer.refreshed_card:
            failure, _card_id = await _try_to_send(request, answer.refreshed_card, partial(deliver, optional=True))
            if failure:
                await report_lost(answer.reply)
                return failure, None
            deliver = partial(deliver, follow_up=request.interaction.response.is_done())
        failure, message_id = await _try_to_send(request, answer.reply, deliver)
        return failure or answer.outcome, message_id

    async def _send_follow_ups(self, task: _Task, outcome: str) -> None:
        """Let each feature add a message after a command, a press in public, or an action that asks for that."""
        request, action = task.request, task.action
        if request.interaction.type is discord.InteractionType.application_command:
            wanted, action = outcome != "undelivered", None
        else:
            wanted = outcome == "ok" and action is not None and (action.has_follow_ups or request.on_public_message)
        for follow_up in self.router.follow_ups if wanted else ():
            with suppress(StorageError, Refusal):  # the member already has the answer that they asked for
                if screen := await follow_up(request, action):
                    screen = await self._apply_gates(request, screen)
                    await _try_to_send(request, screen, partial(self._sender.deliver, request, follow_up=True))

    async def _send_deferred_reply(
        self, request: Request, shown: _Answer, message_id: int, work: Callable[[], Awaitable[Screen]]
    ) -> None:
        """Do a screen's slow work, and put the result in the screen's place unless it has been pressed since."""
        answer = await self._run_within(_Task(request, lambda _request: work()), SLOW_DEADLINE)
        if self._latest_interaction.get(message_id) != request.interaction.id:
            await report_lost(answer.reply)
            return
        follow_up_id = message_id if shown.refreshed_card else None
        await _try_to_send(request, answer.reply, partial(self._sender.replace, request, follow_up_id=follow_up_id))

    # Running a handler

    async def _run_slow(self, task: _Task) -> _Answer:
        """Acknowledge the interaction, and then run its handler under the long deadline."""
        request, member_id = task.request, task.request.player.id
        if member_id in self._members_with_slow_work:
            return _Answer("throttled", notice(_("I am still working on your last request. Wait for it to arrive.")))
        if len(self._members_with_slow_work) >= _MAX_SLOW_HANDLERS:
            return _Answer("busy", self.router.explain(Busy()))
        self._members_with_slow_work.add(member_id)
        try:
            in_place = task.action is not None and task.action.slow_in_place and not request.on_public_message
            await request.interaction.response.defer(ephemeral=True, thinking=not in_place)
            return await self._run_within(task, SLOW_DEADLINE)
        except SEND_ERRORS as error:
            log.warning("Could not acknowledge interaction %s: %s", request.interaction.id, _describe(error))
            return _Answer("undelivered", apology(_("Something went wrong on my side.")))
        finally:
            self._members_with_slow_work.remove(member_id)

    async def _run_within(self, task: _Task, seconds: float) -> _Answer:
        """Run a handler, and apologise if it takes too long. It is then cancelled, but not waited for."""
        work = asyncio.create_task(self._run_or_apologise(task))
        try:
            await asyncio.wait([work], timeout=seconds)
        finally:
            work.cancel()
        if work.done():
            return work.result()
        log.warning("Interaction %s was not ready after %.1f s", task.request.interaction.id, seconds)
        return _Answer("late", apology(_("That is taking too long.")))

    async def _run_or_apologise(self, task: _Task) -> _Answer:
        try:
            outcome, reply = await self._run_or_explain(task)
            return _Answer(outcome, reply, await self._refreshed_card(task, reply))
        except StorageError as error:
            log.error("The database failed interaction %s: %s", task.request.interaction.id, error)
            return _Answer("database", apology(_("I cannot use the scorebook just now.")))
        except Exception:
            log.exception("Interaction %s failed", task.request.interaction.id)
            return _Answer("error", apology(_("Something went wrong on my side.")))

    async def _run_or_explain(self, task: _Task) -> tuple[str, Reply]:
        """The outcome, and either the handler's reply or the explanation of its refusal."""
        request = task.request
        try:
            check_lengths(request.interaction)
            await self._catch_up(task)
            reply = await task.handler(request)
        except Refusal as refusal:
            log.info("Refused interaction %s: %r", request.interaction.id, refusal)
            if isinstance(refusal, Busy):
                return "busy", self.router.explain(refusal)
            return "refused", await self.router.explain_or_fall_back(request, task.action, refusal)
        return "ok", await self._apply_gates(request, reply) if isinstance(reply, Screen) else reply

    async def _catch_up(self, task: _Task) -> None:
        """Before a handler runs: record any outage, store the member's name, and run the club's urgent jobs."""
        ctx, player = self._ctx, task.request.player
        try:
            await self._uptime.confirm(task.request.interaction.created_at.timestamp())
            if task.request.interaction.type is discord.InteractionType.application_command:
                await display_names.refresh_display_name(ctx, player)
            if task.action is None or task.action.runs_urgent_jobs:
                await job_runner.run_urgent_jobs(ctx, player.club_id)
        except StorageError as error:  # a request that only reads can still be answered
            log.warning("Could not catch up in club %s: %s", player.club_id, error)

    async def _apply_gates(self, request: Request, screen: Screen) -> Screen:
        """Make a public screen private, and add the reason, if the server or a feature's gate forbids posting it."""
        if screen.place is not Place.PUBLIC:
            return screen
        reason = kept_private(screen) if request.replies_kept_private else None
        for gate in self.router.gates:
            reason = reason or await gate(request)
        if reason is None:
            return screen
        if screen.on_lost:
            await screen.on_lost()
        return made_private(screen, reason)

    async def _refreshed_card(self, task: _Task, reply: Reply) -> Screen | None:
        """An update for the live card that was pressed, if it is out of date and the reply does not replace it."""
        request, pressed = task.request, task.request.interaction.message
        if not (task.action and pressed and request.on_public_message):
            return None
        if not isinstance(reply, Screen) or reply.place is Place.HERE:
            return None
        for refresh in self.router.card_refreshers:
            with suppress(Refusal), request.for_the_club():
                fresh = await refresh(request, task.action)
                if fresh and _is_behind(pressed, fresh, request.interaction.client):
                    return replace(fresh, place=Place.HERE)
        return None


def _is_behind(message: discord.Message, fresh: Screen, client: discord.Client) -> bool:
    """Whether a message's text or alt text differs from the screen that it should show, with or without pictures."""
    shown = _wording(discord.ui.LayoutView.from_message(message))
    return all(shown != _wording(layout.message(fresh, client, uploads=uploads).view) for uploads in (False, True))


def _wording(view: discord.ui.LayoutView) -> list[str | None]:
    galleries = (item for item in view.walk_children() if isinstance(item, discord.ui.MediaGallery))
    return [*layout.texts(view), *(picture.description for gallery in galleries for picture in gallery.items)]


async def _try_to_send(
    request: Request, reply: Reply, send: Callable[[Reply], Awaitable[int | None]]
) -> tuple[str | None, int | None]:
    """Send a reply, or an apology if it cannot be drawn. Returns a failure's outcome, or else the message's id."""
    try:
        try:
            return None, await send(reply)
        except LayoutError:
            log.exception("Could not lay out the reply to interaction %s", request.interaction.id)
            await send(apology(_("Something went wrong on my side.")))
            return "error", None
    except SEND_ERRORS as error:
        # Whatever the handler did is committed, and the member's next press shows it.
        log.warning("Could not answer interaction %s: %s", request.interaction.id, _describe(error))
        return "undelivered", None


def _describe(error: Exception) -> str:
    """Describe an error for the log. A network error's own text can quote the URL, which holds a secret token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
