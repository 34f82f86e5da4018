"""The page, in the terms of someone who uses it."""

import io
import re

from playwright.sync_api import expect

from benchmarks.mockups import draw

PHONE, SMALL_PHONE = {"width": 390, "height": 720}, {"width": 320, "height": 568}
SHORT_PHONE = {"width": 375, "height": 553}
# The name of the practice game whose answer is ROBIN.
ROBIN = "ojxwe2lo"

_ROWS = """(board) => [...board.querySelectorAll(".row:not([data-state=suggested])")]
  .map((row) => [...row.querySelectorAll(".tile")])
  .map((tiles) => tiles.map((tile) => tile.textContent.toLowerCase()).join("")
    + ":" + tiles.map((tile) => tile.dataset.mark ?? "").join(""))
  .filter((row) => row !== ":").map((row) => row.replace(/:$/, ""))"""
_CHANGE_STORED = """([key, fields]) => [localStorage, sessionStorage].map((area) =>
  area.setItem(key, JSON.stringify({ ...JSON.parse(sessionStorage[key]), ...fields })))"""
_IDLE = """async () => {
  const pause = () => new Promise((resume) => setTimeout(resume));
  do await pause(); while (!document.querySelector("#working").hidden);
}"""


def screenshot_of(*clues, hiding=None):
    """`hiding` is a row whose middle tiles something covers."""
    length = clues[0].index(":")
    picture, (image, (left, top, *_)) = io.BytesIO(), draw(list(clues), zoom=1.0, length=length)
    if hiding:
        x, y = left + 67, top + 67 * (hiding - 1)
        image.paste("white", (round(x), round(y), round(x) + 196, round(y) + 62))
    image.save(picture, "PNG")
    return {"name": "board.png", "mimeType": "image/png", "buffer": picture.getvalue()}


class Player:
    """Each action returns once the solver has answered all that it led to."""

    def __init__(self, page):
        self.page = page
        self.coach = page.locator(".coach")
        self.notice = page.locator("#notice")

    def wait(self):
        self.page.evaluate(_IDLE)

    def open(self, address, site="/"):
        self.page.goto(f"{site}#{address}")
        expect(self.page.locator(".view > *").first).to_be_attached()
        self.page.wait_for_url(re.compile(r"#\w*$"))
        self.wait()

    def reload(self):
        self.page.reload()
        self.wait()

    def visit(self, view):
        link = self.page.get_by_role("link", name=view, exact=True)
        if not link.is_visible():
            self.tap(self.page.locator("nav button"))
        self.tap(link)
        expect(self.page.locator(f".view.{view.lower()}")).to_be_attached()
        self.wait()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        # A key in between tells the page that this is no double tap.
        self.page.keyboard.press("Shift")
        (self.button(name) if isinstance(name, str) else name).click()
        self.wait()

    def type(self, text):
        self.page.keyboard.type(text)
        self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.wait()

    def write(self, label, text):
        self.field(label).fill(text)
        self.wait()

    def field(self, label):
        return self.page.get_by_label(re.compile(f"^{label}"))

    def set(self, name, value):
        self.tap(self.page.get_by_role("button", name="Settings"))
        self.page.get_by_role("dialog").get_by_label(name, exact=True).select_option(value)
        self.tap("Done")

    def pick(self, name, file):
        with self.page.expect_file_chooser() as chooser:
            self.tap(name)
        chooser.value.set_files(file)

    def tile(self, row, place, board=1):
        rows = self.page.locator(".board").nth(board - 1).locator(".row")
        return rows.nth(row - 1).locator(".tile").nth(place - 1)

    def rows(self, board=1):
        """What the board shows, as clues, less a word that is only suggested."""
        return self.page.locator(".board").nth(board - 1).evaluate(_ROWS)

    def suggestion(self):
        row = self.page.locator("[data-state=suggested]").first
        return "".join(row.locator(".tile").all_inner_texts()).lower()

    def sees(self, text):
        if isinstance(text, str) and text[:1].isdigit():
            # "43 words fit" must not pass for "3 words fit".
            text = re.compile(r"(?<!\d)" + r"\s+".join(map(re.escape, text.split())))
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    def text(self):
        return self.page.locator("body").inner_text()

    def clipboard(self):
        expect(self.notice).to_have_text("Copied.")
        return self.page.evaluate("() => navigator.clipboard.readText()")

    def change_stored(self, part, **fields):
        """As an earlier visit might have left the browser."""
        self.page.evaluate(_CHANGE_STORED, [f"wordsage / {part}", fields])
        self.reload()

    def cut_off(self):
        self.page.route("**/api/**", lambda route: route.abort())

    def reconnect(self):
        self.page.unroute_all()
        self.tap("Try again")
