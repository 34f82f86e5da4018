import gzip
import json
import random
import shutil
import string
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import wordsage
from benchmarks.mockups import DEJAVU, THEMES, draw, mockup, saved, tinted
from wordsage.api.read import clues_in

GAME = ["crane:00100", "salty:12010", "waist:22222"]


@pytest.fixture(scope="module")
def lexicon():
    return wordsage.start(lexicon="nyt2022").lexicon


@pytest.fixture(scope="module")
def read(lexicon):
    def read(image, lexicon=lexicon):
        data = image if isinstance(image, bytes) else saved(image, compress_level=1)
        return list(map(str, clues_in(data, lexicon)))

    return read


@pytest.fixture(scope="module")
def phone():
    return draw(GAME, zoom=1.5)[0]


def played(answer, *words):
    return [f"{word}:{wordsage.mark(word, answer)}" for word in words]


def tile_box(board, row, place, inset=0):
    """The box of a tile, counted from 1, on a board of the usual size drawn at zoom 2."""
    x, y = board[0] + 134 * (place - 1), board[1] + 134 * (row - 1)
    return x + inset, y + inset, x + 124 - inset, y + 124 - inset


@pytest.mark.parametrize("theme", THEMES)
def test_a_typed_row_and_the_keyboard_are_no_clues(read, theme):
    assert read(draw(GAME, theme, typed="moist", zoom=1)[0]) == GAME


def test_worn_screenshots_are_read_rightly_or_refused(read, lexicon):
    right = 0
    for seed in range(60):
        data, clues, traits = mockup(seed, lexicon)
        try:
            assert read(data) == clues, (seed, traits)
            right += 1
        except wordsage.JobError:
            assert "toast" in traits, seed
    assert right >= 58


@pytest.mark.parametrize("capital", [0.3, 0.5])
def test_every_letter_is_known_with_no_help_from_the_list(read, capital):
    letters = string.ascii_lowercase + "qjmw"
    rows = [f"{letters[i : i + 5]}:00000" for i in range(0, 30, 5)]
    assert read(draw(rows, capital=capital)[0]) == rows


def test_a_clear_word_that_is_not_listed_stays_as_read(lexicon):
    clues = played("moist", "crane", "qoist", "moist")
    result = wordsage.read(saved(draw(clues)[0]), lexicon=lexicon)
    assert (list(map(str, result.clues)), result.unlisted) == (clues, ("qoist",))


def wiped(clues, row, place, colour=None, inset=25):
    image, board = draw(clues)
    box = tile_box(board, row, place, inset)
    ImageDraw.Draw(image).rectangle(box, colour or image.getpixel(box[:2]))
    return image


def test_the_list_settles_a_hidden_letter(read):
    clues = played("moist", "jumpy")
    assert read(wiped(clues, 1, 3)) == clues


def test_the_marks_settle_a_letter_that_the_list_leaves_open(read):
    clues = played("match", "march", "match")
    assert read(wiped(clues, 2, 1)) == clues


def test_the_answer_settles_a_hidden_colour(read):
    clues = played("dummy", "jumpy", "dummy")
    assert read(wiped(clues, 1, 3, "white", inset=0)) == clues


def test_a_tile_that_nothing_settles_is_named(read):
    with pytest.raises(wordsage.JobError, match=r"the letter in row 2, tile 1 of the image"):
        read(wiped(played("match", "crane", "batch"), 2, 1))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_board_that_has_lost_its_colours_is_not_read_as_all_grey(read, theme):
    with pytest.raises(wordsage.JobError, match="colour in row"):
        read(ImageOps.grayscale(draw(played("moist", "crane", "salty", "spilt"), theme)[0]))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_toast_may_cover_part_of_a_row(read, theme):
    assert read(draw(GAME, theme, toast="Not in word list", toast_top=-18)[0]) == GAME


@pytest.mark.parametrize(("row", "first", "last"), [(1, 2, 4), (2, 1, 5)])
def test_a_hidden_row_is_doubted_and_not_dropped(read, row, first, last):
    image, board = draw(GAME)
    box = *tile_box(board, row, first)[:2], *tile_box(board, row, last)[2:]
    ImageDraw.Draw(image).rectangle(box, "white")
    with pytest.raises(wordsage.JobError, match=f"row {row}, tile {first}"):
        read(image)


def test_the_winning_row_may_be_bouncing(read):
    clues = played("moist", "crane", "hoist", "moist")
    assert read(draw(clues, bounce=[0, 8, 24, 16, 0])[0]) == clues


@pytest.mark.parametrize("rows", [1, 3])
@pytest.mark.parametrize("cut", [0, 12])
def test_a_crop_may_leave_no_margin(read, rows, cut):
    image, (left, upper, right, _) = draw(GAME, "light")
    box = left + cut, upper + cut, right, upper + 134 * rows - 10
    assert read(image.crop(box)) == GAME[:rows]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("edge", ["left", "top", "right", "bottom"])
def test_a_played_tile_that_an_edge_cuts_is_never_left_out(read, theme, edge):
    clues = played("moist", "crane", "salty", "spilt")
    image, (left, upper, right, _) = draw(clues, theme)
    side, refused = ["left", "top", "right", "bottom"].index(edge), []
    for hidden in range(10, 124, 14):
        box = [0, 0, *image.size]
        box[side] = [left, upper, right, upper + 392][side] + (hidden if side < 2 else -hidden)
        try:
            assert read(image.crop(box)) == clues, hidden
        except wordsage.JobError as error:
            refused.append(str(error))
    assert "the edge of the image cuts off" in refused[-1]


@pytest.mark.parametrize(
    ("rows", "top", "bottom"),
    [(3, 129, 1200), (6, 129, 1200), (3, 129, 830), (3, 170, 400), (3, 0, 220)],
    ids=["in a gap", "of a full board", "with a thin margin", "top row cut", "last row cut"],
)
def test_a_row_that_is_wholly_outside_the_picture_is_not_ignored(read, rows, top, bottom):
    image, (_, upper, _, _) = draw([GAME[0]] * rows, screen=(390, 900))
    with pytest.raises(wordsage.JobError, match="cuts off"):
        read(image.crop((0, upper + top, image.width, upper + bottom)))


@pytest.mark.parametrize("top", range(125, 135, 2))
def test_a_lost_first_row_is_noticed_wherever_in_the_gap_the_cut_falls(read, top):
    image, (_, upper, _, _) = draw((GAME[:2] * 3)[:5], "light")
    with pytest.raises(wordsage.JobError, match="cuts off"):
        read(image.crop((0, upper + top, *image.size)))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_an_edge_may_cut_a_row_that_is_not_played(read, theme):
    image, (_, upper, _, _) = draw(GAME[:2], theme, typed="waist")
    for shown in (1, 3, 5, 8, 20, 60):
        assert read(image.crop((0, 0, image.width, upper + 268 + shown))) == GAME[:2]


@pytest.mark.parametrize("rows", [1, 3])
@pytest.mark.parametrize("side", ["left", "right"])
def test_a_side_tab_is_no_column(read, rows, side):
    image, (left, upper, right, _) = draw(GAME[:rows], screen=(390, 760))
    x = right + 10 if side == "right" else left - 134
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((x, upper - 40, x + 124, upper + 150), 30, "#2c2c2e")
    point = x + (16 if side == "right" else 92)
    bend = [(point + 14, upper + 35), (point, upper + 60), (point + 14, upper + 85)]
    pen.line(bend, "#c0c0c0", 7)
    assert read(image) == GAME[:rows]


def test_a_crop_may_be_pasted_on_another_colour(read):
    image, (left, upper, right, _) = draw(GAME, "light")
    row = image.crop((left - 8, upper - 8, right + 8, upper + 132))
    assert read(ImageOps.expand(row, 60, "#b0e0b0")) == GAME[:1]


def test_a_small_board_on_a_large_desktop(read):
    assert read(draw(GAME, screen=(3000, 1600), zoom=1)[0]) == GAME


def on_its_side(image):
    (exif := Image.Exif())[0x0112] = 6
    return saved(image.rotate(90, expand=True), "JPEG", exif=exif)


def transparent(image):
    alpha = np.where(np.asarray(image)[..., :1] == 0x12, 0, 255).astype(np.uint8)
    return saved(Image.fromarray(np.dstack([np.asarray(image) | ~alpha, alpha])))


def png(width, height, depth, rows=b""):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">2I5B", width, height, depth, 2, 0, 0, 0)
    chunks = header, b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def deep(image):
    rows = b"".join(b"\0" + np.repeat(row, 2).tobytes() for row in np.asarray(image))
    return png(*image.size, 16, rows)


FORMS = {
    "poor JPEG": lambda image: saved(image.resize((250, 487)), "JPEG", quality=20),
    "CMYK": lambda image: saved(image.convert("CMYK"), "JPEG"),
    "WebP": lambda image: saved(image, "WEBP"),
    "dithered palette": lambda image: saved(image.convert("P")),
    "EXIF rotation": on_its_side,
    "transparent page": transparent,
    "16 bits": deep,
    "3,000 wide": lambda image: saved(image.resize((3000, 5846)), "JPEG"),
    "night light": lambda image: saved(tinted(image, (1, 0.78, 0.5))),
    "dimmed": lambda image: saved(tinted(image, (0.35, 0.35, 0.35))),
    "askew": lambda image: saved(image.rotate(1.5, Image.Resampling.BICUBIC)),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_picture_reads_the_same_in_any_form(read, phone, form):
    assert read(FORMS[form](phone)) == GAME


NO_BOARDS = {
    "share grid": lambda: draw(["     " + clue[5:] for clue in GAME])[0],
    "signs": lambda: draw(["#*?+%" + clue[5:] for clue in GAME])[0],
    "nothing played": lambda: draw([], typed="crane")[0],
    "keyboard": lambda: draw(GAME, screen=(600, 760))[0].crop((0, 1100, 1200, 1520)),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "a line": lambda: Image.new("RGB", (1, 100_000)),
    "noise": lambda: Image.frombytes("RGB", (500, 500), random.Random(0).randbytes(750_000)),
}


@pytest.mark.parametrize("kind", NO_BOARDS)
def test_what_is_no_board(read, kind):
    with pytest.raises(wordsage.JobError, match="no board"):
        read(NO_BOARDS[kind]())


def test_two_boards_are_not_chosen_between(read, phone):
    with pytest.raises(wordsage.JobError, match="more than one board"):
        read(Image.fromarray(np.hstack([phone, phone])))


@pytest.mark.parametrize(
    "words", [("ox", "on"), ("cat", "act"), ("planet", "silver"), ("strawberry", "watermelon")]
)
def test_the_length_follows_the_lexicon(read, words):
    clues = played(words[1], *words)
    image = draw(clues, length=len(words[0]), screen=(720, 760), zoom=1)[0]
    assert read(image, wordsage.Lexicon(words)) == clues
    with pytest.raises(wordsage.JobError, match=f"--length {len(words[0])}"):
        read(image)


def test_the_list_gives_a_letter_its_accent(read):
    image = draw(["señor:00000"])[0]
    assert read(image, wordsage.Lexicon(["señor", "salsa"])) == ["señor:00000"]
    with pytest.raises(wordsage.JobError, match="row 1, tile 3"):
        read(image, wordsage.Lexicon(["señor", "senor"]))
    with pytest.raises(wordsage.InputError, match="only Latin letters"):
        read(image, wordsage.Lexicon(["комар"]))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not an image"),
        (gzip.compress(b"crane"), "not an image"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "convert it to JPEG"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "not an image"),
        (png(100, 100, 8), "damaged"),
        (png(10_000, 5_001, 8), "50 megapixels"),
        (png(60_000, 60_000, 8), "50 megapixels"),
    ],
    ids=["empty", "gzip", "HEIC", "AVIF", "cut short", "large", "huge"],
)
def test_a_bad_file_is_named(cli, tmp_path, data, cause):
    (tmp_path / "shot.png").write_bytes(data)
    said = cli("read", "shot.png", exit=2).stderr
    assert "shot.png" in said
    assert cause in said


def test_one_failure_does_not_stop_the_other_images(cli, tmp_path, phone):
    phone.save(tmp_path / "[b]good.png")
    Image.new("RGB", (300, 300)).save(tmp_path / "blank.png")
    assert cli("read", "[b]good.png").stdout.split() == GAME
    assert "no board in blank.png" in cli("read", "blank.png", exit=1).stderr
    names = "missing.png", "blank.png", "[b]good.png"
    missing, blank, good = json.loads(cli("read", "--json", *names, exit=1).stdout)["images"]
    assert "no such file" in missing["error"]
    assert "clues" not in blank
    assert good == {"image": "[b]good.png", "clues": GAME, "unlisted": []}
    assert f"[b]good.png: {GAME[0]}" in cli("read", *names, exit=1).stdout


def test_a_page_that_a_browser_drew(read, tmp_path):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    shutil.copy(DEJAVU, tmp_path / "bold.ttf")
    tiles = "".join(
        f'<div style="background: {THEMES["light"].marks[int(mark)]}">{letter}</div>'
        for clue in GAME
        for letter, mark in zip(*clue.upper().split(":"), strict=True)
    )
    (page := tmp_path / "board.html").write_text(
        """<style>@font-face { font-family: bold; src: url(bold.ttf) }
        main { display: grid; grid: repeat(6, 57.4px) / repeat(5, 57.4px); gap: 5px }
        div { display: grid; place-items: center; font: 2rem bold; color: white }
        p { margin: 0; border: 2px solid #d3d6da }</style>"""
        f"<h1>Wordle</h1><main>{tiles}{'<p></p>' * 15}</main>"
    )
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium).new_page()
        tab.goto(page.as_uri())
        assert read(tab.screenshot()) == GAME
