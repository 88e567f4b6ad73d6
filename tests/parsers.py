"""Every parser that the project wrote, for the fuzz test and for the benchmark of cost by length."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot import config
from bot.discord_ui.assembly import ROUTER
from bot.discord_ui.features.tournaments import starts
from bot.discord_ui.shared import zone_picker
from bot.discord_ui.shared.durations import duration_suggestions, seconds_in
from bot.discord_ui.transport.text import plain
from bot.engine.deal import Deal
from bot.engine.hole import Hole
from bot.engine.notation import BoardError, format_board, parse_board, parse_position
from bot.engine.position import IllegalMoveError
from bot.engine.rules import Rules
from bot.engine.typed import play_typed
from bot.locales import typed, typed_moves
from bot.model.calendar import day_at
from bot.model.dates import read_day, read_minute, read_period
from bot.model.refusals.clubs import UnreadablePeriod, UnreadableTime
from bot.model.refusals.contests import AmbiguousDate, BadDuration, UnreadableDate
from bot.services.clubs import zones
from bot.storage.database import parse_url
from tests.deals import LADDER

NOW = 1772452800
TODAY, DEAL = day_at([], NOW), Deal.from_code(LADDER)
HOLE = Hole.from_log(DEAL, Rules.STANDARD)
SETTINGS = (
    *("DISCORD_TOKEN", "GOLF_UPLOAD_MBITS", "GOLF_SHARD_IDS", "GOLF_DISCORD_API_URL"),
    *("GOLF_RATE_LIMIT", "GOLF_LOG_LEVEL", "GOLF_BACKUP_DIR", "HTTPS_PROXY"),
)


class Parser(NamedTuple):
    read: Callable[[str], object]
    refusals: tuple[type[Exception], ...]
    pieces: list[str]
    """Parts of the text that it reads. Random text alone would seldom get past its first check."""


def _settings(text):
    for name in SETTINGS:
        try:
            config.load({"GOLF_SHARD_COUNT": "4", name: text}, Path("no-such-file"))
        except config.SetupError as refusal:
            assert name in str(refusal)


def _dotenv(text):
    with TemporaryDirectory() as folder:
        path = Path(folder, ".env")
        path.write_text(text, encoding="utf-8")
        return config.read_dotenv(path)


def _moves(text):
    return play_typed(HOLE, typed_moves.in_english(text), typed_moves.dialect())


_MOMENTS = ["<t:", ":R>", f"<t:{NOW + 600}:f>", "<t:99999999999>", "<t:0>"]
_DATES = [
    *_MOMENTS,
    "2026",
    "9999",
    "0001",
    "31",
    "mar",
    "mon",
    "last",
    "this",
    "in",
    "days",
    "9999999 days ago",
    "(2026-03-02)",
]
_DURATIONS = [*_MOMENTS, "30", "h", "min", "half an", "and a half", "½", "in", "one", "1,5"]
_STARTS = [*_DATES, "8", "20:00", "24:00", "pm", "h", "at", "tonight", "friday", "9999-12-31 ", "0001-01-01 "]
_ZONES = ["utc", "+", "−", "5", "30", "Etc/", "GMT", "new york", "PST", "time", "saint", "the", "../", "localtime"]
_BOARDS = [*format_board(DEAL).splitlines(keepends=True), "Talon:", "waste", "col", "10h", "Q♦", "#", "\r", "\x1b[0m"]

IN_EACH_LANGUAGE = {
    "date": Parser(lambda text: read_day(typed.day(text), TODAY), (UnreadableDate, AmbiguousDate), _DATES),
    "period": Parser(lambda text: read_period(typed.day(text), TODAY), (UnreadablePeriod, AmbiguousDate), _DATES),
    "time": Parser(
        lambda text: read_minute(typed.time_of_day(text), "Asia/Tokyo"), (UnreadableTime,), [*_MOMENTS, "30", "p. m."]
    ),
    "duration": Parser(lambda text: seconds_in(text, NOW), (BadDuration,), _DURATIONS),
    "duration's suggestions": Parser(lambda text: duration_suggestions(text, NOW), (), _DURATIONS),
    "start": Parser(lambda text: starts.meant(text, NOW, "Asia/Tokyo"), (), _STARTS),
    "start's suggestions": Parser(lambda text: starts.suggestions(text, NOW, "America/Adak"), (), _STARTS),
    "zone": Parser(lambda text: zones.find_zone(zone_picker.in_english(text)), (), _ZONES),
    "zone's suggestions": Parser(lambda text: zones.suggest_zones(zone_picker.in_english(text)), (), _ZONES),
    "moves": Parser(_moves, (), [*"dhfus♥", "7", "10", "2s", "queen", "of", "hearts", "hint"]),
}
IN_NO_LANGUAGE = {
    "name": Parser(plain, (), ["\u200d", "\ufe0f", "🏴", "\U000e0067", "🇳", "\u202e", "ש", "*", "@"]),
    "button's id": Parser(ROUTER.decode, (), [*(f"{tag}:" for tag in ROUTER.actions), "7:", "easy", "fair"]),
    "board": Parser(parse_board, (BoardError,), _BOARDS),
    "position": Parser(lambda text: parse_position(text, Rules.EASY), (BoardError,), _BOARDS),
    "deal's code": Parser(Deal.from_code, (KeyError, ValueError), [LADDER, "AS", "TH"]),
    "log": Parser(HOLE.apply, (IllegalMoveError,), [*"duh", "du"]),
    "settings": Parser(_settings, (), ["http://", "[", '"', "'", "#", "0-3", "Mbit/s", "Bot", "~", "@"]),
    ".env": Parser(_dotenv, (config.SetupError,), ["GOLF_A=", "export", '"', "'", "\\n", "#", "=", "\n"]),
    "database's URL": Parser(parse_url, (ValueError,), ["postgres://", "sqlite:///", "@", "?ssl=", "%", "a.db", "~"]),
}
COMMON_PIECES = [*"12 ,.:/-()a²٣\n", "9" * 20]
