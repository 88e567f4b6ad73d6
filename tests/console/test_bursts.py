import asyncio
import io
import logging

from bot.console import bursts


async def test_a_burst_is_logged_once_and_then_counted(monkeypatch):
    monkeypatch.setattr(bursts, "WINDOW", 0)
    handler, log = logging.StreamHandler(written := io.StringIO()), logging.Logger("burst")
    handler.addFilter(bursts.Bursts(handler))
    log.addHandler(handler)

    def fail(n):
        log.warning("Could not answer %s", n)

    for n in range(300):
        fail(n)
    log.error("Something else")
    await asyncio.sleep(0.01)
    fail("again")
    assert written.getvalue().splitlines() == [
        "Could not answer 0",
        "Something else",
        "299 more like this in 0 s, the last: Could not answer 299",
        "Could not answer again",
    ]


def test_a_count_is_not_lost_when_the_bot_stops():
    handler, log = logging.StreamHandler(written := io.StringIO()), logging.Logger("burst")
    handler.addFilter(counter := bursts.Bursts(handler))
    log.addHandler(handler)

    async def fail():
        for n in range(3):
            log.error("Failure %s", n)

    asyncio.run(fail())
    counter.flush()
    assert written.getvalue().splitlines()[-1] == "2 more like this in 10 s, the last: Failure 2"
