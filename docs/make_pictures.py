"""`make readme`: the README's animation and picture, taken from the demo at a phone's width. It needs Chromium."""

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

DOCS = Path(__file__).parent
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
TRIES = 12
SCALE = 1.5
GUTTER, BYLINE = 64, 54
"""What the page puts to the left of a message, and above a private one, in its own pixels."""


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


def shot(page, above=BYLINE):
    page.mouse.move(0, 0)
    page.wait_for_timeout(600)
    for image in newest(page).locator("img").all():
        expect(image).not_to_have_js_property("naturalWidth", 0)
    whole = Image.open(BytesIO(newest(page).screenshot())).convert("RGB")
    return whole.crop((round(GUTTER * SCALE), round(above * SCALE), whole.width - round(8 * SCALE), whole.height))


def in_two_columns(page):
    """The day's card is taller than a README's first screen, so today goes beside yesterday."""
    card, heading = shot(page, above=0), newest(page).get_by_text("Daily ·")
    cut = round((heading.bounding_box()["y"] - newest(page).bounding_box()["y"]) * SCALE)
    sheet = Image.new("RGB", (2 * card.width, max(cut, card.height - cut)), card.getpixel((0, 0)))
    sheet.paste(card.crop((0, 0, card.width, cut)))
    sheet.paste(card.crop((0, cut, card.width, card.height)), (card.width, 0))
    return sheet


def press(page, label):
    before = newest(page).inner_text()
    page.wait_for_timeout(300)  # the page drops a press that comes while it redraws
    newest(page).locator("button:enabled", has_text=re.compile(label)).first.click()
    expect(newest(page)).not_to_have_text(before, use_inner_text=True)


def play_a_hole(page):
    """By the first run button. Returns a picture of each position."""
    frames = [shot(page)]
    while "Finish" not in newest(page).inner_text():
        press(page, "^Run")
        frames.append(shot(page))
    return frames


def a_hole_that_clears(page):
    press(page, "^Play$")  # the daily first, since a beginner's boards are taller: they explain the game
    play_a_hole(page)
    press(page, "^Finish")
    press(page, "^Menu")
    for _ in range(TRIES):
        press(page, "^New hole")
        frames = play_a_hole(page)
        if "Cleared" in newest(page).inner_text():
            return frames
        press(page, "^Finish")
    raise SystemExit(f"None of {TRIES} holes was cleared. Run it again.")


@contextmanager
def a_day_with_a_story():
    """The demo's page. Its members play afresh each time, and on some days they never part ways."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if chromium is None:
        raise SystemExit("Install Chromium, and put it on the PATH.")
    expect.set_options(timeout=30_000)
    for _ in range(TRIES):
        with demo() as address, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
            page = browser.new_page(viewport={"width": 390, "height": 1500}, device_scale_factor=SCALE)
            page.goto(address)
            expect(newest(page)).to_contain_text("Daily")
            if "Where the field split" in newest(page).inner_text():
                yield page
                return
    raise SystemExit(f"None of {TRIES} demos had a picture on its card. Run it again.")


def main():
    with a_day_with_a_story() as page:
        in_two_columns(page).quantize().save(DOCS / "day.png", optimize=True)
        frames = a_hole_that_clears(page)
    first, *rest = (frame.crop((0, 0, *frames[0].size)).quantize(128, dither=Image.Dither.NONE) for frame in frames)
    pauses = [1500, *[800] * (len(rest) - 1), 3500]
    first.save(DOCS / "hole.gif", save_all=True, append_images=rest, duration=pauses, loop=0, optimize=True)
    print(f"Wrote {DOCS / 'day.png'} and {DOCS / 'hole.gif'}. Look at them before you commit them.")


if __name__ == "__main__":
    main()
