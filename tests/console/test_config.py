import re
from pathlib import Path

import pytest

from bot import config
from bot.config import Proxy, SetupError
from bot.storage.database import parse_url
from tests.promises.test_hosting import SETTINGS

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "data",
    [
        b"DISCORD_TOKEN=a.b$c\nGOLF_RATE_LIMIT=0",
        b'export DISCORD_TOKEN = "a.b$c"  # mine\r\n\r\nGOLF_RATE_LIMIT=0 \r\n',
        "discord_token=“a.b$c”\rGOLF_RATE_LIMIT=0".encode("utf-8-sig"),
        "DISCORD_TOKEN=Bot a.b$c\r\nGOLF_RATE_LIMIT=0".encode("utf-16"),
        "René's bot\nDISCORD_TOKEN=a.b$c\nGOLF_RATE_LIMIT=0".encode("cp1252"),
        "# мой бот\nDISCORD_TOKEN=a.b$c\nGOLF_RATE_LIMIT=0".encode("cp1251"),
        "# můj žluťoučký bot\nDISCORD_TOKEN=a.b$c\nGOLF_RATE_LIMIT=0".encode("cp1250"),
        "DISCORD_TOKEN=a.b$c\u200b\nGOLF_RATE_LIMIT=0".encode(),
    ],
)
def test_dotenv_as_people_save_it(data):
    Path(".env").write_bytes(data)
    settings = config.load({"DISCORD_TOKEN": ""})
    assert (settings.token, settings.rate_limit) == ("a.b$c", 0) and "a.b" not in repr(settings)
    assert config.load({"DISCORD_TOKEN": "other"}).token == "other"


@pytest.mark.parametrize("written", ['"{}"', "'{}'", "“{}”", ' "{}" \r', '"{}"  # it is "mine"'])
def test_every_setting_may_keep_the_quotes_of_an_env_file(written):
    assert config.load({name: written.format(value) for name, value in SETTINGS.items()}) == config.load(SETTINGS)
    assert config.load(dict.fromkeys(SETTINGS, written.format(""))) == config.Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_path_in_dotenv_keeps_its_accents(encoding):
    Path(".env").write_text("GOLF_BACKUP_DIR=/home/Søren/golf\n", encoding)
    assert config.load({}).backup_dir == Path("/home/Søren/golf")


def test_quotes_inside_a_value_stay():
    assert config.load({"GOLF_BACKUP_DIR": "Ann’s 'best'"}).backup_dir == Path("Ann’s 'best'")


@pytest.mark.parametrize("written", [r"C:\backups\new", r'"C:\backups\new" # mine', r'"C:\\backups\\new"'])
def test_a_windows_path_keeps_its_backslashes(written):
    Path(".env").write_text(f"GOLF_BACKUP_DIR={written}\n")
    assert str(config.load({}).backup_dir) == r"C:\backups\new"


def test_an_unreadable_line_is_named_without_its_secret():
    Path(".env").write_text("# hello\n\nDISCORD_TOKEN: secret\n")
    with pytest.raises(SetupError, match=r"^Line 3 of \.env cannot be read; write it as NAME=value\.$"):
        config.load({})


@pytest.mark.parametrize(
    "bad",
    [
        {"GOLF_RATE_LIMIT": "-1"},
        {"GOLF_HTTP_PORT": "70000"},
        *({"GOLF_UPLOAD_MBITS": text} for text in ("fast", "0", "0.01", "-5", "nan", "inf", "1e3", "1,000", "5 MB/s")),
        {"GOLF_LOG_LEVEL": "loud"},
        {"GOLF_DISCORD_API_URL": "127.0.0.1"},
        {"GOLF_DISCORD_GATEWAY_URL": "ws://127.0.0.1:port"},
        {"GOLF_SHARD_IDS": "0"},
        {"GOLF_SHARD_IDS": "1-4", "GOLF_SHARD_COUNT": "4"},
        {"DISCORD_TOKEN": "two words"},
        {"GOLF_BACKUP_DIR": '"/data/backups'},
    ],
)
def test_a_bad_setting_is_named(bad):
    with pytest.raises(SetupError, match=f"^{next(iter(bad))}"):
        config.load(bad)


@pytest.mark.parametrize(
    ("text", "speed"),
    [(".8", 0.8), ("0,768", 0.768), ("1.5", 1.5), ("5 Mbit/s", 5), ("20mbps", 20), ("1000", 1000), ("", None)],
)
def test_the_upload_speed_as_people_write_it(text, speed):
    assert config.load({"GOLF_UPLOAD_MBITS": text}).upload_mbits == speed


@pytest.mark.parametrize(
    ("given", "proxy"),
    [
        ({"HTTPS_PROXY": "proxy:3128"}, Proxy("http://proxy:3128")),
        ({"https_proxy": "http://[::1]:3128/", "HTTPS_PROXY": "other"}, Proxy("http://[::1]:3128")),
        ({"HTTPS_PROXY": "https://me@work:top%2F@secret@proxy"}, Proxy("https://proxy", ("me@work", "top/@secret"))),
        ({"HTTPS_PROXY": "proxy", "NO_PROXY": "localhost, cord.com"}, Proxy("http://proxy")),
        ({"HTTPS_PROXY": "proxy", "NO_PROXY": "localhost, .discord.com"}, None),
        ({"HTTPS_PROXY": "proxy:port", "no_proxy": "*"}, None),
        ({"HTTPS_PROXY": "socks5://proxy"}, None),
        ({"HTTPS_PROXY": "proxy", "GOLF_DISCORD_API_URL": "http://127.0.0.1:9000/api/v10"}, None),
    ],
)
def test_the_proxy_is_read_as_other_programs_read_it(given, proxy):
    assert config.load(given).proxy == proxy and "secret" not in repr(config.load(given))


def test_the_proxy_and_its_exceptions_may_be_in_dotenv():
    Path(".env").write_text("https_proxy=proxy:3128\n")
    assert config.load({}).proxy == Proxy("http://proxy:3128")
    Path(".env").write_text("NO_PROXY=discord.com\n")
    assert config.load({"HTTPS_PROXY": "proxy:3128"}).proxy is None


@pytest.mark.parametrize("text", ["ftp://me:secret@proxy", "me:secret@proxy:port", "me:1/secret@proxy", "me:secret@"])
def test_a_proxy_that_cannot_be_used_is_refused_without_its_password(text):
    with pytest.raises(SetupError, match=r"^HTTPS_PROXY must be") as caught:
        config.load({"HTTPS_PROXY": text})
    assert "secret" not in str(caught.value)


def test_shard_lists_and_database_urls():
    assert config.load({"GOLF_SHARD_COUNT": "8", "GOLF_SHARD_IDS": "5, 0-2"}).shard_ids == (0, 1, 2, 5)
    assert {parse_url(f"{scheme}://u@h/d").drivername for scheme in ("postgres", "postgresql")} == {
        "postgresql+asyncpg"
    }
    assert parse_url("sqlite:///golf.db") == parse_url("golf.db") == parse_url(config.DEFAULT_DATABASE)


def test_the_example_file_gives_the_defaults_and_every_setting_is_documented():
    assert config.load({}, ROOT / ".env.example") == config.Settings()
    read = set(re.findall(r'"((?:GOLF|DISCORD)_[A-Z_]+)"', (ROOT / "bot/config.py").read_text()))
    for page in (".env.example", "docs/settings.md"):
        assert read <= set(re.findall(r"[A-Z_]+", (ROOT / page).read_text()))
