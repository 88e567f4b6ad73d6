"""`make readme`: all that is in docs/pictures, at a phone's width. It needs Chromium.

The README's animation and picture come from the demo. The manual's come from `tests/screens/manual.py`.
"""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).absolute().parent.parent
PICTURES = ROOT / "docs" / "pictures"
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
TRIES = 12
SCALE = 1.5
GUTTER, MARGIN = 64, 8
"""What the page puts to the left of a message, and what is kept around it, in the page's own pixels."""
BODY = ".message-components"


@contextmanager
def demo():
    """Its address."""
    command = [sys.executable, "-c", "from bot.cli import main; main(['demo'])"]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as bot,
    ):
        try:
            yield next(found[0] for line in bot.stdout if (found := re.search(r"http\S+", line)))
        finally:
            bot.terminate()


def newest(page):
    return page.locator("#channel-message-list > *").last


def shot(message):
    """A message's own components, without the avatar and the byline."""
    message.page.mouse.move(0, 0)
    message.page.wait_for_timeout(600)
    for image in message.locator("img").all():
        expect(image).not_to_have_js_property("naturalWidth", 0)
    box, body = message.bounding_box(), message.locator(BODY).first.bounding_box()
    whole = Image.open(BytesIO(message.screenshot())).convert("RGB")
    top = max(0, body["y"] - box["y"] - MARGIN / 2)
    return whole.crop((round(GUTTER * SCALE), round(top * SCALE), whole.width - round(MARGIN * SCALE), whole.height))


def the_channel(page):
    """The messages that the demo opens on, side by side, with today's card first."""
    shots = [shot(message) for message in page.locator("#channel-message-list > *").all()[-3:][::-1]]
    sheet = Image.new("RGB", (sum(each.width for each in shots), max(each.height for each in shots)))
    sheet.paste(shots[0].getpixel((0, 0)), (0, 0, *sheet.size))
    for at, each in enumerate(shots):
        sheet.paste(each, (at * each.width, 0))
    return sheet


def press(page, label):
    before = newest(page).inner_text()
    page.wait_for_timeout(300)  # the page drops a press that comes while it redraws
    newest(page).locator("button:enabled", has_text=re.compile(label)).first.click()
    expect(newest(page)).not_to_have_text(before, use_inner_text=True)


def play_a_hole(page):
    """By the first run button. Returns a picture of each position."""
    frames = [shot(newest(page))]
    while "Finish" not in newest(page).inner_text():
        press(page, "^Run|^Draw until")
        frames.append(shot(newest(page)))
    return frames


def a_hole_that_clears(page):
    press(page, "^Play$")
    press(page, "^Skip")
    play_a_hole(page)  # the daily first, since a beginner's boards are taller: they have a tip
    for label in ("^Finish", "^More", "^Menu"):
        press(page, label)
    for _ in range(TRIES):
        press(page, "^New hole")
        frames = play_a_hole(page)
        if "Cleared" in newest(page).inner_text():
            return frames
        press(page, "^Finish")
    raise SystemExit(f"None of {TRIES} holes was cleared. Run it again.")


@contextmanager
def demo_page():
    """The demo's page, at a phone's width."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        raise SystemExit("Install Chromium, and put it on the PATH.")
    expect.set_options(timeout=30_000)
    with demo() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(viewport={"width": 390, "height": 2000}, device_scale_factor=SCALE)
        page.goto(address)
        expect(newest(page)).to_contain_text("Daily")
        yield page


def main():
    subprocess.run([sys.executable, "-m", "tests.screens.manual", PICTURES], cwd=ROOT, check=True)
    with demo_page() as page:
        the_channel(page).quantize().save(PICTURES / "day.png", optimize=True)
        frames = a_hole_that_clears(page)
    first, *rest = (frame.crop((0, 0, *frames[0].size)).quantize(128, dither=Image.Dither.NONE) for frame in frames)
    pauses = [1500, *[800] * (len(rest) - 1), 3500]
    first.save(PICTURES / "hole.gif", save_all=True, append_images=rest, duration=pauses, loop=0, optimize=True)
    print(f"Wrote the pictures to {PICTURES}. Look at them before you commit them.")


if __name__ == "__main__":
    main()
