"""The one path by which every interaction is answered, whatever goes wrong on the way."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.discord_ui.transport import layout
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.admission import AdmissionControl
from bot.discord_ui.transport.delivery import NETWORK, BuiltReply, ReplySender, apology, kept_private, lost
from bot.discord_ui.transport.overrides import Overrides
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Router
from bot.discord_ui.transport.screen import Pings, Place, Reply, Screen, notice
from bot.discord_ui.transport.throttle import Throttle
from bot.locales import _, reading
from bot.metrics import Metrics
from bot.model.errors import StorageError
from bot.model.refusals import Busy, Refusal
from bot.services import display_names, job_runner, languages
from bot.services.context import Context
from bot.services.uptime import UptimeTracker

log = logging.getLogger(__name__)

Handler = Callable[[Request], Awaitable[Reply]]
Suggester = Callable[[Request], Awaitable[Iterable[tuple[str, str]]]]

DEADLINE = 2.3
"""Seconds for the work, leaving the rest of Discord's three for the reply's journey."""
SLOW_DEADLINE = 600.0
_MOST_SLOW = 4
"""Exports and erasures at once, and one for each member."""


class _Task(NamedTuple):
    request: Request
    handler: Handler
    action: Action | None = None


class _Answer(NamedTuple):
    outcome: str
    """For the metrics."""
    messages: list[BuiltReply]


class Responder:
    def __init__(self, ctx: Context, uptime: UptimeTracker, router: Router, rate_limit: int, metrics: Metrics) -> None:
        self._ctx, self._uptime, self.router, self._metrics = ctx, uptime, router, metrics
        self._sender = ReplySender(ctx.clock, router.with_menu_button)
        self._overrides, throttle = Overrides(ctx.clock), Throttle(rate_limit, ctx.clock)
        self.admission = AdmissionControl(
            throttle, self._overrides, lambda: self._working, self._sender.uplink, metrics
        )
        self._working = self._unanswered = 0
        self._slow: set[int] = set()
        self._latest: dict[int, int] = {}
        """By message, the last interaction that has to do with it, until that is done. Only it may show a sequel."""

    async def perform(self, interaction: discord.Interaction, action: Action) -> None:
        task = _Task(await self._request(interaction), partial(self.router.handle, action=action), action)
        await self._respond(task, slow=action.slow)

    async def answer(self, interaction: discord.Interaction, handler: Handler, *, slow: bool = False) -> None:
        await self._respond(_Task(await self._request(interaction), handler), slow=slow)

    async def suggest(self, interaction: discord.Interaction, suggester: Suggester) -> list[app_commands.Choice[str]]:
        """Autocomplete choices, as (label, value). It has no way to show an error, so then there are none."""
        try:
            async with asyncio.timeout(DEADLINE):
                request = await self._request(interaction)
                with reading(request.languages.own):
                    found = await suggester(request)
        except (Refusal, StorageError, TimeoutError) as error:
            log.info("No suggestions for interaction %s: %r", interaction.id, error)
            return []
        return [app_commands.Choice(name=name[:100], value=value) for name, value in list(found)[:25]]

    async def drain(self) -> None:
        """Give the answers that are on their way time to leave."""
        give_up = time.monotonic() + DEADLINE + 1
        while self._unanswered and time.monotonic() < give_up:
            await asyncio.sleep(0.005)

    async def _request(self, interaction: discord.Interaction) -> Request:
        """If the languages cannot be looked up at once, the answer matters more than its language."""
        request = Request.of(self._ctx, interaction)
        self._working, self._unanswered = self._working + 1, self._unanswered + 1
        try:
            with suppress(StorageError, TimeoutError):
                async with asyncio.timeout(DEADLINE / 6):
                    chosen = await languages.of(self._ctx, request.player, request.languages.own)
                self._overrides.note(request.player.id, chosen.own, request.languages.own)
                return replace(request, languages=chosen)
        finally:
            self._working, self._unanswered = self._working - 1, self._unanswered - 1
        return request

    async def _respond(self, task: _Task, *, slow: bool) -> None:
        interaction = task.request.interaction
        pressed = interaction.message.id if interaction.message else interaction.id
        self._sender.overtake(pressed)
        with reading(task.request.languages.own), self._claiming(pressed, interaction.id):
            shown, message_id = await self._reply(task, slow=slow)
            if shown and message_id and isinstance(shown.reply, Screen) and shown.reply.deferred_reply:
                with nullcontext() if message_id == pressed else self._claiming(message_id, interaction.id):
                    await self._show_deferred_reply(task.request, shown, message_id, shown.reply.deferred_reply)

    @contextmanager
    def _claiming(self, message_id: int, interaction_id: int) -> Iterator[None]:
        self._latest[message_id] = interaction_id
        try:
            yield
        finally:
            if self._latest.get(message_id) == interaction_id:
                del self._latest[message_id]

    async def _reply(self, task: _Task, *, slow: bool) -> tuple[BuiltReply | None, int | None]:
        """The last message of the answer, and its id, if it was delivered."""
        started, request, interaction = time.monotonic(), task.request, task.request.interaction
        self._unanswered += 1
        outcome, message, message_id = "undelivered", None, None
        try:
            answer = await (self._work_slowly(task) if slow else self._work(task, DEADLINE))
            for message in answer.messages:
                message_id = await self._sender.deliver(request, message)
            outcome = answer.outcome
            if interaction.type is discord.InteractionType.application_command:
                await self._add_follow_ups(request, None)
            elif task.action and outcome == "ok" and (task.action.has_follow_ups or request.on_public_message):
                await self._add_follow_ups(request, task.action)
        except (discord.HTTPException, *NETWORK) as error:
            # What was done is committed, and the member's next press shows it.
            log.warning("Could not answer interaction %s: %s", interaction.id, _describe(error))
            return None, None
        finally:
            self._unanswered -= 1
            self._metrics.observe(interaction.type.name, outcome, time.monotonic() - started)
        return message, message_id

    async def _show_deferred_reply(
        self, request: Request, shown: BuiltReply, message_id: int, deferred_reply: Callable[[], Awaitable[Screen]]
    ) -> None:
        answer = await self._finish(_Task(request, lambda _request: deferred_reply()), SLOW_DEADLINE)
        if self._latest.get(message_id) != request.interaction.id:
            await lost(answer.messages[-1].reply)
            return
        try:
            await self._sender.replace(request, shown, message_id, answer.messages[-1])
        except (discord.HTTPException, *NETWORK) as error:
            log.warning("Could not follow up interaction %s: %s", request.interaction.id, _describe(error))

    async def _add_follow_ups(self, request: Request, action: Action | None) -> None:
        for follow_up in self.router.follow_ups:
            with suppress(StorageError, Refusal):  # what was asked for has been answered
                if screen := await follow_up(request, action):
                    screen = await self._gated(request, screen)
                    await self._sender.deliver(request, self._sender.build(request, screen, follow_up=True))

    async def _gated(self, request: Request, screen: Screen) -> Screen:
        """Every screen passes here. A public one that may not be posted is shown privately, with the reason."""
        if screen.place is not Place.PUBLIC:
            return screen
        reason = kept_private(screen) if request.replies_kept_private else None
        for gate in self.router.gates:
            reason = reason or await gate(request)
        if reason is None:
            return screen
        if screen.on_lost:
            await screen.on_lost()
        return replace(screen, parts=[*screen.parts, f"⚠️ {reason}"], place=Place.PRIVATE, pings=Pings(), on_lost=None)

    def _just(self, task: _Task, outcome: str, screen: Screen) -> _Answer:
        return _Answer(outcome, [self._sender.build(task.request, screen)])

    async def _work_slowly(self, task: _Task) -> _Answer:
        request, member_id = task.request, task.request.player.id
        if member_id in self._slow:
            still = notice(_("I am still working on your last request. Wait for it to arrive."))
            return self._just(task, "throttled", still)
        if len(self._slow) >= _MOST_SLOW:
            return self._just(task, "busy", self.router.explain(Busy()))
        self._slow.add(member_id)
        try:
            in_place = task.action is not None and task.action.slow_in_place and not request.on_public_message
            await request.interaction.response.defer(ephemeral=True, thinking=not in_place)
            return await self._work(task, SLOW_DEADLINE)
        finally:
            self._slow.remove(member_id)

    async def _work(self, task: _Task, deadline: float) -> _Answer:
        self._working += 1
        try:
            return await self._finish(task, deadline)
        finally:
            self._working -= 1

    async def _finish(self, task: _Task, deadline: float) -> _Answer:
        """Run a handler, without waiting on it past the deadline even to cancel it."""
        work = asyncio.create_task(self._run(task))
        try:
            await asyncio.wait([work], timeout=deadline)
        finally:
            work.cancel()
        if work.done():
            return work.result()
        log.warning("Interaction %s was not ready after %.1f s", task.request.interaction.id, deadline)
        return self._just(task, "late", apology(_("That is taking too long.")))

    async def _run(self, task: _Task) -> _Answer:
        request = task.request
        try:
            outcome, reply = await self._handle(task)
            build = partial(self._sender.build, request)
            if fresh := await self._refreshed_card(task, reply):
                return _Answer(outcome, [build(fresh), build(reply, follow_up=True)])
            return _Answer(outcome, [build(reply)])
        except StorageError as error:
            log.error("The database failed interaction %s: %s", request.interaction.id, error)
            return self._just(task, "database", apology(_("I cannot use the scorebook just now.")))
        except Exception:
            log.exception("Interaction %s failed", request.interaction.id)
            return self._just(task, "error", apology(_("Something went wrong on my side.")))

    async def _handle(self, task: _Task) -> tuple[str, Reply]:
        request = task.request
        try:
            await self._arrive(task)
            reply = await task.handler(request)
        except Refusal as refusal:
            log.info("Refused interaction %s: %r", request.interaction.id, refusal)
            if isinstance(refusal, Busy):
                return "busy", self.router.explain(refusal)
            return "refused", await self.router.explain_or_fall_back(request, task.action, refusal)
        return "ok", await self._gated(request, reply) if isinstance(reply, Screen) else reply

    async def _arrive(self, task: _Task) -> None:
        ctx, player = self._ctx, task.request.player
        try:
            await self._uptime.confirm(task.request.interaction.created_at.timestamp())
            if task.request.interaction.type is discord.InteractionType.application_command:
                await display_names.refresh_display_name(ctx, player)
            if task.action is None or task.action.catches_up:
                await job_runner.catch_up(ctx, player.club_id)
        except StorageError as error:  # a request that only reads can still be answered
            log.warning("Could not catch up in club %s: %s", player.club_id, error)

    async def _refreshed_card(self, task: _Task, reply: Reply) -> Screen | None:
        """The public message that was pressed, if it is behind and the reply would leave it so."""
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
    shown: list[Any] = [component.to_dict() for component in message.components]
    return layout.texts(shown) != layout.texts(layout.message(fresh, client).view.components)


def _describe(error: Exception) -> str:
    """Network errors can quote the URL, which holds the interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
