"""What a feature registers, and how an interaction finds its handler."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial, singledispatch
from typing import Any, TypeVar

from discord import app_commands

from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.announcements import AnnouncementJob, Decide
from bot.discord_ui.transport.live_cards import LiveCard, refresh_pressed
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button, Place, Reply, Screen, notice
from bot.locales import _
from bot.model.jobs import Job
from bot.model.refusals import Busy, NotOnOffer, Refusal, TooLong
from bot.services.context import Context

A = TypeVar("A", bound=Action)
T = TypeVar("T")
Answer = TypeVar("Answer", bound=Reply)
Command = app_commands.Command[Any, ..., Any]
Sender = Callable[[Outbox, Context, Job], Awaitable[float | None]]
"""A job that sends something. It returns when it is next due, or None if it is done."""


CardRefresher = Callable[[Request, Action], Awaitable[Screen | None]]
"""A function that redraws the public message that was pressed, if it is this feature's and may be out of date."""
FollowUp = Callable[[Request, Action | None], Awaitable[Screen | None]]
"""A function that may give a message to send after a reply.

It is called after a command (with no action), after a press on a public message, and after an action that asks for it.
"""
RefusalFallback = Callable[[Request, Action, Refusal, Screen], Awaitable[Screen | None]]
"""A function that may give a better screen than the usual explanation of a refusal."""
Interceptor = Callable[[Request, Action], Awaitable[Screen | None]]
"""A function that may answer a press before its handler does, which then does not run. It never sees a command."""
Gate = Callable[[Request], Awaitable[str | None]]
"""A check before each public reply or follow-up. It returns None to allow it, or the reason that it stays private."""


class Feature:
    def __init__(self) -> None:
        self.commands: list[Command] = []
        """The feature's subcommands of `/golf`."""
        self.admin_commands: list[Command] = []
        self.context_menus: list[app_commands.ContextMenu] = []
        self.handlers: dict[type[Action], Callable[[Request, Any], Awaitable[Reply]]] = {}
        self.explainers: list[Callable[[Any], str | Screen]] = []
        self.live_cards: dict[str, LiveCard[Any]] = {}
        self.announcements: dict[str, AnnouncementJob[Any]] = {}
        self.senders: dict[str, Sender] = {}
        """The jobs that call Discord for something other than a message, by kind."""
        self.card_refreshers: list[CardRefresher] = []
        self.follow_ups: list[FollowUp] = []
        self.refusal_fallbacks: list[RefusalFallback] = []
        self.interceptors: list[Interceptor] = []
        self.gates: list[Gate] = []
        self.menu_button: Callable[[], Button] | None = None

    def add_live_cards(self, *cards: LiveCard[Any]) -> None:
        """Register kinds of live card."""
        self.live_cards |= {card.kind: card for card in cards}

    def add_announcement(self, kind: str, decide: Decide[T], screen: Callable[[T], Screen]) -> None:
        """Register a kind of job that posts a message: the service's function that decides on it, and its wording."""
        self.announcements[kind] = AnnouncementJob(decide, screen)

    def on(
        self, action_type: type[A]
    ) -> Callable[[Callable[[Request, A], Awaitable[Answer]]], Callable[[Request, A], Awaitable[Answer]]]:
        """Register the handler of an action. mypy checks that it takes that action."""

        def register(handler: Callable[[Request, A], Awaitable[Answer]]) -> Callable[[Request, A], Awaitable[Answer]]:
            self.handlers[action_type] = handler
            return handler

        return register

    def explains(self, *explainers: Callable[[Any], str | Screen]) -> None:
        """Register the wording of the refusals that each function's argument is annotated with."""
        self.explainers += explainers


def _explain_any(refusal: Refusal) -> str | Screen:
    raise NotImplementedError(f"no feature explains {refusal!r}")


def explain_common(refusal: Busy | NotOnOffer | TooLong) -> str:
    match refusal:
        case Busy():
            return _("The course is very busy just now. Try again in a few seconds.")
        case NotOnOffer():
            return _("That button is out of date. `/golf menu` takes you back in.")
        case TooLong(limit):
            return _("That is too long, so nothing was done. Keep it to {limit} characters.", limit=limit)


class Router:
    def __init__(self, features: Iterable[Feature]) -> None:
        self.commands: list[Command] = []
        self.admin_commands: list[Command] = []
        self.context_menus: list[app_commands.ContextMenu] = []
        self.actions: dict[str, type[Action]] = {}
        self.senders: dict[str, Sender] = {}
        self._live_cards: dict[str, LiveCard[Any]] = {}
        self.card_refreshers: list[CardRefresher] = [partial(refresh_pressed, self._live_cards)]
        self.follow_ups: list[FollowUp] = []
        self.refusal_fallbacks: list[RefusalFallback] = []
        self.interceptors: list[Interceptor] = []
        self.gates: list[Gate] = []
        self.menu_button: Callable[[], Button] | None = None
        self._handlers: dict[type[Action], Callable[[Request, Any], Awaitable[Reply]]] = {}
        self._explain = singledispatch(_explain_any)
        self._explain.register(explain_common)
        for feature in features:
            self._add(feature)

    def _add(self, feature: Feature) -> None:
        self.commands += feature.commands
        self.admin_commands += feature.admin_commands
        self.context_menus += feature.context_menus
        self._live_cards |= feature.live_cards
        self.senders |= feature.senders
        self.senders |= {kind: card.edit for kind, card in feature.live_cards.items()}
        self.senders |= {kind: partial(job.run, self._live_cards) for kind, job in feature.announcements.items()}
        self.card_refreshers += feature.card_refreshers
        self.follow_ups += feature.follow_ups
        self.refusal_fallbacks += feature.refusal_fallbacks
        self.interceptors += feature.interceptors
        self.gates += feature.gates
        self.menu_button = feature.menu_button or self.menu_button
        self._handlers |= feature.handlers
        for action_type in feature.handlers:
            if action_type.tag in self.actions:
                raise ValueError(f"two actions have the tag {action_type.tag!r}")
            self.actions[action_type.tag] = action_type
        for explainer in feature.explainers:
            self._explain.register(explainer)

    def decode(self, custom_id: str) -> Action | None:
        """The action that a button's id stands for. None if this version could not have written the id."""
        tag, *parts = custom_id.split(":")
        return self.actions[tag].read(parts) if tag in self.actions else None

    async def intercept_or_handle(self, request: Request, action: Action) -> Reply:
        for interceptor in self.interceptors if request.interaction.message else ():
            if screen := await interceptor(request, action):
                return screen
        return await self.handle(request, action)

    async def handle(self, request: Request, action: Action) -> Reply:
        return await self._handlers[type(action)](request, action)

    def with_menu_button(self, screen: Screen) -> Screen:
        """Add the Menu button to a private screen, so that every such screen leads somewhere."""
        if self.menu_button is None or not screen.menu_button or screen.place in (Place.PUBLIC, Place.HERE):
            return screen
        home, parts = self.menu_button(), [part for part in screen.parts if part]
        if any(type(button.action) is type(home.action) for part in parts if isinstance(part, list) for button in part):
            return screen
        *above, last = parts
        if isinstance(last, list) and len(last) < 3:
            return replace(screen, parts=[*above, [*last, home]])
        return replace(screen, parts=[*parts, [home]])

    async def explain_or_fall_back(self, request: Request, action: Action | None, refusal: Refusal) -> Screen:
        explained = self.explain(refusal)
        for fallback in self.refusal_fallbacks:
            with suppress(Refusal):
                if action and (better := await fallback(request, action, refusal, explained)):
                    return better
        return explained

    def explain(self, refusal: Refusal) -> Screen:
        explained = self._explain(refusal)
        return notice(explained) if isinstance(explained, str) else explained


async def forward(request: Request, action: Action) -> Reply:
    """Answer the request as another feature would answer a press of `action`."""
    client: Any = request.interaction.client
    router: Router = client.responder.router
    return await router.handle(request, action)
