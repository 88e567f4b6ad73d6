import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Transform

from bot.discord_ui.features.admin import handlers, setting_up
from bot.discord_ui.features.admin.handlers import feature as feature
from bot.discord_ui.shared import languages, options
from bot.discord_ui.transport import slash
from bot.discord_ui.transport.layout import POSTABLE
from bot.locales import N_
from bot.services.clubs.settings import Changes

_WHICH_RESULT = {
    "member": N_("Whose result. Leave it out for a former member who erased their data"),
    "result": N_("Pick one, or give a daily's date. Today's daily if you leave it out"),
}


class _PostableChannel(app_commands.Transformer):
    """An option that gives only a channel's id. Unlike discord.py's channel types, it needs no cached channel."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return POSTABLE

    async def transform(self, interaction: Interaction, value: discord.abc.Snowflake, /) -> int:
        return value.id


@app_commands.command(description=N_("See and change the club's settings. Give no options to get menus and buttons"))
@app_commands.describe(
    timezone=N_("Where the day changes at midnight. Type a city"),
    rules=N_("The daily's rules"),
    channel=N_("Where to post each day's live card. Today's goes at once"),
    announce=N_("False turns the daily card off"),
    deal=N_("Fix the daily's grade, or let it follow the week"),
    golf_channel_only=N_("True keeps public boards, shares and race cards to that channel"),
    time=N_("When to post each day's card, in the club's time zone: 00:30 or later"),
    role=N_("A role for the card to ping"),
    ping=N_("False stops the card pinging its role"),
    champion_role=N_("A role with no permissions, for the reigning champion. The bot needs Manage Roles"),
    crown=N_("False stops giving the champion's role, and takes it back"),
    language=N_("The language of public messages. Private ones follow each member's own"),
    matches=N_("False turns the weekly matches off, and ends this week's with no result"),
    manager_role=N_("A role whose holders can manage the club without Manage Server"),
)
@app_commands.choices(
    rules=options.RULES,
    deal=[Choice(name=N_("Follow the week: gentle to tough"), value="week"), *options.GRADED],
    language=languages.CHOICES,
)
async def setup(
    interaction: Interaction,
    timezone: slash.Text | None = None,
    rules: str | None = None,
    channel: Transform[int | None, _PostableChannel] = None,
    announce: bool | None = None,
    deal: str | None = None,
    golf_channel_only: bool | None = None,
    time: slash.Text | None = None,
    role: discord.Role | None = None,
    ping: bool | None = None,
    champion_role: discord.Role | None = None,
    crown: bool | None = None,
    language: str | None = None,
    matches: bool | None = None,
    manager_role: discord.Role | None = None,
) -> None:
    daily = timezone, options.rules_of(rules), channel, announce, options.daily_deal(deal)
    changes = Changes(*daily, golf_channel_only, time, role.id if role else None, ping)
    changes = changes._replace(
        champion_role_id=champion_role.id if champion_role else None,
        crown=crown,
        language=language,
        matches=matches,
        manager_role_id=manager_role.id if manager_role else None,
    )
    await slash.answer(interaction, lambda request: setting_up.by_options(request, changes))


@setup.autocomplete("timezone")
async def _zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: handlers.suggest_zones(request, typed))


@app_commands.command(description=N_("See the settings, and whether the last daily card went out"))
async def status(interaction: Interaction) -> None:
    await slash.answer(interaction, setting_up.status)


@app_commands.command(description=N_("Take one result off the tables. It gives no new attempt"))
@app_commands.describe(**_WHICH_RESULT)
async def void(interaction: Interaction, member: discord.User | None = None, result: slash.Text = "today") -> None:
    await slash.answer(interaction, lambda request: handlers.set_void(request, member, result, void=True))


@app_commands.command(description=N_("Put a voided result back"))
@app_commands.describe(**_WHICH_RESULT)
async def unvoid(interaction: Interaction, member: discord.User | None = None, result: slash.Text = "today") -> None:
    await slash.answer(interaction, lambda request: handlers.set_void(request, member, result, void=False))


@void.autocomplete("result")
async def _standing(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: handlers.suggest_results(request, typed, void=False))


@unvoid.autocomplete("result")
async def _voided(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: handlers.suggest_results(request, typed, void=True))


@app_commands.command(description=N_("Keep a member off the leaderboards, and out of races and tournaments"))
@app_commands.describe(member=N_("Who to exclude"))
async def exclude(interaction: Interaction, member: discord.User) -> None:
    await slash.answer(interaction, lambda request: handlers.set_excluded(request, member, on=True))


@app_commands.command(description=N_("Bring an excluded member back"))
@app_commands.describe(member=N_("Who to bring back"))
async def include(interaction: Interaction, member: discord.User) -> None:
    await slash.answer(interaction, lambda request: handlers.set_excluded(request, member, on=False))


@app_commands.command(description=N_("Protect everyone's streak for one day, past or to come"))
@app_commands.describe(date=N_("A date such as 2026-12-24, or today, or yesterday"))
async def excuse(interaction: Interaction, date: slash.Text) -> None:
    await slash.answer(interaction, lambda request: handlers.ask_to_excuse(request, date))


@excuse.autocomplete("date")
async def _days(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: handlers.suggest_days(request, typed))


@app_commands.command(description=N_("Download this server's results as a CSV file"))
@app_commands.describe(period=N_("A year, month or day, such as 2026-05. All time if you leave it out"))
async def export(interaction: Interaction, period: slash.Text = "") -> None:
    await slash.answer(interaction, lambda request: handlers.export_results(request, period), slow=True)


@export.autocomplete("period")
async def _periods(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await slash.suggest(interaction, lambda request: handlers.suggest_periods(request, typed))


feature.admin_commands += [setup, status, void, unvoid, exclude, include, excuse, export]
