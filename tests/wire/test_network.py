"""Reaching Discord through a proxy, and what `doctor` and the running bot say when the way is blocked."""

import re
import shutil
import ssl

import aiohttp
import pytest
from aiohttp.client_reqrep import ConnectionKey

from bot.config import Proxy, SetupError
from bot.discord_ui.transport import network
from bot.discord_ui.transport.gateway import check_gateway, check_token
from tests.postgres import free_port
from tests.process import BotProcess
from tests.standin import payloads
from tests.wire.hosted import aimed, eventually, hosted
from tests.wire.proxy import PASSWORD, USER, TlsProxy

# aiohttp deprecates the only form in which discord.py takes a proxy's login.
pytestmark = pytest.mark.filterwarnings("ignore:(BasicAuth|The 'proxy_auth' parameter) is deprecated")


@pytest.fixture
async def proxy(discord):
    if not shutil.which("openssl"):
        pytest.skip("install openssl")
    async with TlsProxy(discord) as running:
        yield running


@pytest.fixture
def assert_both_say(discord, sqlite_url, caplog):
    async def compare(complaint, check=check_token, **settings):
        with pytest.raises(SetupError, match=complaint) as caught:
            await check(aimed(discord, **settings))
        async with hosted(discord, sqlite_url, **settings):
            await eventually(lambda: str(caught.value) in caplog.text)
        assert "Traceback" not in caplog.text and "secret" not in caplog.text

    return compare


@pytest.mark.slow
async def test_every_request_goes_through_the_proxy(discord, proxy, sqlite_url):
    settings = {"HTTPS_PROXY": proxy.url, "SSL_CERT_FILE": str(proxy.certificate), "GOLF_LOG_LEVEL": "DEBUG"}
    doctor = await BotProcess(discord, sqlite_url, **settings).launch("doctor")
    assert await doctor.exit_code() == 0 and f"through http://{proxy.address}\n" in doctor.log, doctor.log

    ann = discord.server().member("Ann")
    async with BotProcess(discord, sqlite_url, **settings) as bot:
        board = await ann.slash("golf hole")
        await discord.gateway.drop()
        assert "Stock: 15" in (await ann.press(board, "Draw")).alt and discord.gateway.resumes == 1
        card = await ann.slash("golf race")
        await ann.press(card, "Tee off")
        await eventually(lambda: discord.edits)  # a job's request, which also needs the clock to be confirmed
    assert not re.search("secret|did not tell the time|Traceback", doctor.log + bot.log)


async def test_a_certificate_that_is_not_trusted_is_named(proxy, assert_both_say):
    await assert_both_say(
        r"^Python does not trust the certificate of 127.0.0.1 \(self.signed certificate\); .* SSL_CERT_FILE",
        proxy=Proxy(f"http://{proxy.address}", (USER, PASSWORD)),
    )


def test_a_certificate_from_the_future_points_at_the_clock():
    refusal = ssl.SSLCertVerificationError()
    refusal.verify_code, refusal.verify_message = 9, "certificate is not yet valid"
    key = ConnectionKey(**dict.fromkeys(ConnectionKey._fields) | {"host": "discord.com"})
    said = network.explain(aiohttp.ClientConnectorCertificateError(key, refusal), None)
    assert said.endswith("discord.com (certificate is not yet valid); check this machine's date and time.")


@pytest.mark.parametrize(("refusal", "complaint"), [(None, "did not accept the login"), (403, "proxy answered 403")])
async def test_a_proxys_refusal_is_named(proxy, assert_both_say, refusal, complaint):
    proxy.refusal = refusal
    await assert_both_say(complaint, proxy=Proxy(f"http://{proxy.address}", (USER, "wrong-secret")))


async def test_a_proxy_that_is_down_is_named(assert_both_say):
    url = f"http://127.0.0.1:{free_port()}"
    await assert_both_say(f"cannot be reached through {url} ", proxy=Proxy(url, (USER, PASSWORD)))


async def test_with_no_way_out_the_proxy_setting_is_mentioned(assert_both_say):
    await assert_both_say("or set HTTPS_PROXY", api_url=f"http://127.0.0.1:{free_port()}/api/v10")


async def test_a_gateway_that_is_blocked_is_noticed_though_the_api_answers(discord, assert_both_say):
    discord.gateway.refusals.extend([403, 403])
    await assert_both_say("gateway answered 403; .* WebSockets", check_gateway)


async def test_an_endpoint_that_takes_the_commands_away_is_named(assert_both_say, monkeypatch):
    monkeypatch.setitem(payloads.APPLICATION, "interactions_endpoint_url", "http://127.0.0.1/elsewhere")
    await assert_both_say("clear Interactions Endpoint URL")
