import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsage import InputError, MarksError, start
from wordsage.game.share import Share, is_share_text, parse_share, share_text

GRID = "⬜🟨⬜⬜⬜\n🟩⬜🟨⬜⬜\n🟩🟩🟩🟩🟩"
MARKS = ("01000", "20100", "22222")


@pytest.mark.parametrize(
    ("header", "number", "hard"),
    [
        ("Wordle 1,590 3/6*", 1590, True),
        ("Wordle 1.590 3/6", 1590, False),
        ("Wordle 1\u202f590 3/6", 1590, False),
        ("Wordle 1590 3/6\\*", 1590, True),
        ("Wordle 1,000 🎉 3/6*", 1000, True),
        ("Wordle 1,000 :tada: 3/6", 1000, False),
        ("[12/25/2026 9:14] Sam: wordle #196 3/6", 196, False),
        ("wordsage 3/6", None, False),
    ],
)
def test_headers(header, number, hard):
    assert parse_share(f"{header}\n\n{GRID}") == Share(MARKS, number, 6, hard)


@pytest.mark.parametrize(
    "header",
    [
        "Not Wordle 22 3/6",
        "not Wordle 22 3/6",
        "Sam: Not Wordle #1,022 3/6",
        "Bible-Wordle 22 3/6",
        "Le Wordle 22 3/6",
        "Русский Wordle 22 3/6",
        "ことのは Wordle 22 3/6",
        "swedish wordle 22 3/6",
        "Wordle (ES) #22 3/6",
        "Wordle Türkçe 22 3/6",
        "Wordle en español 22 3/6",
        "Wordle 🇩🇪 22 3/6",
        "🇩🇪 Wordle 22 3/6",
        "Wordle 22 (es) 3/6",
        "Wordle Unlimited 22 3/6",
        "Wordle2 3/6",
        "wordle.at 22 3/6",
        "Wordle 22 3/6 https://wordle.example.org",
    ],
)
def test_another_game_sets_no_day_and_says_so(header):
    share = parse_share(f"{header}\n\n{GRID}")
    assert share == Share(MARKS, None, 6)
    assert "does not set the day" in share.doubt


@pytest.mark.parametrize(
    "header",
    [
        "Not bad\nWordle 196 3/6",
        "I love Wordle! Wordle 196 3/6",
        "Sam - Wordle 196 3/6",
        "@Sam Wordle 196 3/6",
        "#Wordle Wordle 196 3/6",
        "Today’s Wordle 196 3/6",
        "NYT Wordle No. 196 3/6",
        "> **Wordle 196** 3/6",
        "Wordle 196 in 3/6",
        "Wordle 196 3/6 https://www.nytimes.com/games/wordle/index.html",
    ],
)
def test_chatter_leaves_the_real_game_its_day(header):
    share = parse_share(f"{header}\n\n{GRID}")
    assert (share.number, share.doubt) == (196, None)


def test_a_sentence_that_runs_into_the_header_sets_the_day_and_says_so():
    share = parse_share(f"look what I got Wordle 1,590 3/6\n{GRID}")
    assert share.number == 1590
    assert "'got Wordle 1,590 3/6' is taken for the New York Times's game" in share.doubt


@pytest.mark.parametrize(
    "grid",
    [
        GRID.replace("⬜", "⬛"),
        GRID.replace("🟨", "🟦").replace("🟩", "🟧"),
        GRID.replace("⬜", "⬛\ufe0f"),
        GRID.replace("\n", " "),
        GRID.replace("\n", " 1,234 left\r\n") + "\nnytimes.com/games/wordle",
        GRID.replace("⬜", ":black_large_square:")
        .replace("🟨", ":large_yellow_square:")
        .replace("🟩", ":green_square: "),
    ],
)
def test_grids(grid):
    assert is_share_text(grid)
    assert parse_share(grid) == Share(MARKS)
    assert parse_share(f"Wordle 7 3/6 {grid}").marks == MARKS


def test_a_lost_game():
    assert parse_share("Wordle 1,590 X/6\n" + "⬜🟩🟩🟩🟩\n" * 6).marks == ("02222",) * 6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Wordle 5 4/6\n{GRID}", "says 4/6, but its grid has 3 rows"),
        (f"Wordle 5 X/6\n{GRID}", "ends in a win"),
        ("🟩🟩🟩🟩", "has 4 squares"),
        ("🟩🟩🟥🟩🟩", "is not a mark"),
        ("Wordle 5 3/6", "no rows"),
        (":whıte_square:", "no rows"),
        (f"Wordle 5 3/6\n{GRID}\n" * 2, "2 games"),
        ("🟩" * 10**6, "at most"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(text, cause):
    with pytest.raises(MarksError, match=cause):
        parse_share(text)


def test_what_is_written_reads_back():
    game = start("raise:00210", "spill:22222", lexicon="original", mode="hard")
    assert share_text(game, 1590) == "Wordle 1,590 2/6*\n\n⬜⬜🟩🟨⬜\n🟩🟩🟩🟩🟩"
    contrast = share_text(game, high_contrast=True)
    assert "🟧" in contrast
    assert parse_share(contrast) == Share(("00210", "22222"), None, 6, True)


def test_a_late_win_is_shared_as_a_loss():
    game = start("raise:00210", "spill:22222", lexicon="original", max_guesses=1)
    assert share_text(game).startswith("wordsage X/1\n")
    assert len(parse_share(share_text(game)).marks) == 2


@given(st.lists(st.sampled_from([*"19,. /X*\n⬜🟩🟥٣", "Wordle ", "🟩" * 5, ":green_square:"])))
def test_any_text_is_read_or_refused(parts):
    try:
        share = parse_share("".join(parts))
    except InputError:
        return
    assert {len(row) for row in share.marks} == {5}


CONNECTIONS = "Connections\nPuzzle #928\n🟩🟩🟩🟩\n🟨🟨🟨🟨\n🟪🟪🟪🟪\n🟦🟦🟦🟦"


@pytest.mark.parametrize(
    "beside",
    [
        CONNECTIONS,
        "My wordle for 12/25",
        "Got it in 3/6 🟩 at last",
        "WordleBot\nSkill 91/99\nLuck 45/99",
        "Lettergrid 9 1/6\n🟩🟩🟩🟩🟩",
        "#waffle99 5/5\n\n🟩🟩🟩🟩🟩\n🟩⭐🟩⭐🟩",
    ],
)
def test_the_header_says_which_rows_are_the_game(beside):
    own = f"Wordle 1,590 3/6*\n\n{GRID}"
    for text in (f"{own}\n\n{beside}", f"{beside}\n{own}"):
        assert parse_share(text) == Share(MARKS, 1590, 6, True)


def test_any_games_header_gives_its_cap_and_its_star():
    assert parse_share(f"Lettergrid #412 3/8*\n{GRID}\n{CONNECTIONS}") == Share(
        MARKS, None, 8, True
    )


@pytest.mark.parametrize("header", ["Wordle ١٬٥٩٠ ٣/٦", "Wordle \u200f۱۵۹۰ ۳/۶"])
def test_a_header_in_arabic_digits(header):
    assert parse_share(f"{header}\n\n{GRID}") == Share(MARKS, 1590, 6)
