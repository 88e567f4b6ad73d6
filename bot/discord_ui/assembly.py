"""The list of the interface's features and kinds of round. A new one is added here."""

from bot.discord_ui.features.admin import commands as admin
from bot.discord_ui.features.admin import setup_handlers
from bot.discord_ui.features.chat_daily import handlers as chat_daily
from bot.discord_ui.features.check import commands as check
from bot.discord_ui.features.daily import commands as daily
from bot.discord_ui.features.daily.kind import DailyScreens
from bot.discord_ui.features.lesson import handlers as lesson
from bot.discord_ui.features.matches import commands as matches
from bot.discord_ui.features.menu import commands as menu
from bot.discord_ui.features.menu import how_to_play, settings
from bot.discord_ui.features.play import handlers as play
from bot.discord_ui.features.posting import handlers as posting
from bot.discord_ui.features.practice import commands as practice
from bot.discord_ui.features.practice.kind import PracticeScreens
from bot.discord_ui.features.privacy import commands as privacy
from bot.discord_ui.features.races import commands as races
from bot.discord_ui.features.races.kind import RaceScreens
from bot.discord_ui.features.reminders import handlers as reminders
from bot.discord_ui.features.results import handlers as results
from bot.discord_ui.features.review import handlers as review
from bot.discord_ui.features.seasons import handlers as seasons
from bot.discord_ui.features.standings import commands as standings
from bot.discord_ui.features.together import commands as together
from bot.discord_ui.features.together.kind import TogetherScreens
from bot.discord_ui.features.tour import commands as tour
from bot.discord_ui.features.tour.kind import TourScreens
from bot.discord_ui.features.tournaments import club_night_handlers, opening_handlers
from bot.discord_ui.features.tournaments import commands as tournaments
from bot.discord_ui.features.tournaments.kind import TournamentScreens
from bot.discord_ui.features.training import commands as training
from bot.discord_ui.features.watching import commands as watching
from bot.discord_ui.features.welcome import handlers as welcome
from bot.discord_ui.shared import kinds
from bot.discord_ui.transport.routing import Router
from bot.model.rounds import Kind

kinds.register(
    {
        Kind.PRACTICE: PracticeScreens(),
        Kind.DAILY: DailyScreens(),
        Kind.RACE: RaceScreens(),
        Kind.TOURNAMENT: TournamentScreens(),
        Kind.TOGETHER: TogetherScreens(),
        Kind.TOUR: TourScreens(),
    }
)

_KINDS = (practice, daily, races, tournaments, together, tour)
_FOR_PLAYERS = (
    play,
    opening_handlers,
    results,
    matches,
    standings,
    seasons,
    menu,
    how_to_play,
    settings,
    review,
    training,
    privacy,
    lesson,
    welcome,
)
_FOR_CLUBS = (admin, setup_handlers, club_night_handlers, chat_daily, reminders, posting, watching, check)
ROUTER = Router(module.feature for module in (*_KINDS, *_FOR_PLAYERS, *_FOR_CLUBS))
