import pickle
import re
from itertools import product

import pytest
from rich.console import Console

from wordsage import (
    IllegalGuessError,
    InputError,
    Lexicon,
    Position,
    Rules,
    Spelling,
    explain,
    mark,
    prove,
    solve,
    start,
    suggest,
    verify,
)
from wordsage.files.trees import parse_tree
from wordsage.game.entries import TypedRow, preview, read_entry
from wordsage.game.share import share_text
from wordsage.render.html import html
from wordsage.render.terminal.keyboard import keyboard

TAMIL = ["மரம்", "கடல்", "பாடம்", "படம்", "பாடல்", "மடல்", "காதல்"]
KOREAN = ["사람", "바람", "가방", "마당", "사랑", "감자", "남자"]
HINDI = ["हिन्दी", "पानी", "क्षमा", "रानी", "पत्र"]
GAMES = [(TAMIL, "clusters"), (KOREAN, "jamo"), (HINDI, "clusters")]


def board(words, tiles, mode="normal"):
    return Position(Lexicon(words, spelling=Spelling(tiles=tiles)), Rules(mode))


@pytest.fixture
def file(tmp_path):
    def write(words):
        (tmp_path / "list.txt").write_text("\n".join(words), encoding="utf-8")
        return tmp_path / "list.txt"

    return write


def test_what_a_tile_holds():
    assert board(TAMIL, "clusters").lexicon.tiles("பாடம்") == ("பா", "ட", "ம்")
    assert board(HINDI, "clusters").lexicon.tiles("हिन्दी") == ("हि", "न्दी")
    assert board(KOREAN, "jamo").lexicon.tiles("사람") == tuple("ㅅㅏㄹㅏㅁ")
    assert board(KOREAN, "jamo").lexicon.tiles("꽃과") == tuple("ㄲㅗㅊㄱㅘ")
    assert Lexicon(["χωρίς"]).tiles("ΧΩΡΊΣ") == tuple("χωρίς")


def test_every_syllable_has_jamo():
    syllables = "".join(map(chr, range(0xAC00, 0xD7A4)))
    assert set(Spelling(tiles="jamo").split(syllables)) == set(map(chr, range(0x3131, 0x3164)))


def test_marks():
    assert board(TAMIL, "clusters").marks("பாடம்", "படம்") == "022"
    # The last ㅁ of one word is the first of the other.
    assert board(KOREAN, "jamo").marks("사람", "마당") == "02021"
    assert board(KOREAN, "jamo").lexicon.spell("ㅅㅏㄹㅏㅁ") == "사람"


def test_a_hebrew_final_is_its_ordinary_form_but_is_shown_as_written():
    position = Position(Lexicon(["מלון", "שלום", "מלכה"])).play("שלומ", "0201")
    assert (position.candidates, position.clues[0].word) == (("מלכה",), "שלום")
    assert Spelling().key("ךםןףץ") == "כמנפצ"


def test_folding_takes_the_points_off_clusters():
    lexicon = Lexicon(["שָׁלוֹם"], spelling=Spelling("he", True, "clusters"))
    assert (lexicon.length, lexicon.spell("שלום")) == (4, lexicon.guesses[0])


@pytest.mark.parametrize(("words", "tiles"), GAMES)
def test_candidates_and_the_regex_agree_with_marks_tile_for_tile(words, tiles):
    empty = board(words, tiles)
    split = empty.lexicon.tiles
    for guess, answer in product(words, repeat=2):
        marks = mark(split(guess), split(answer))
        fitting = {word for word in words if mark(split(guess), split(word)) == marks}
        position = empty.play(guess, marks)
        assert set(position.candidates) == fitting
        assert set(filter(re.compile(explain(position).regex).search, words)) == fitting


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize(("words", "tiles"), GAMES)
def test_a_whole_game(file, words, tiles, mode):
    game = solve(words[-1], answers=file(words), tiles=tiles, mode=mode, opener=words[0])
    assert (game.won, game.guesses[-1]) == (True, words[-1])
    assert share_text(game.position).endswith("\n" + "🟩" * game.position.lexicon.length)
    again = pickle.loads(pickle.dumps(game.position))
    assert again.lexicon.fingerprint == game.position.lexicon.fingerprint
    assert again.candidates == (words[-1],)


def test_messages_name_whole_tiles():
    hard = board(TAMIL, "clusters", "hard").play("பாடம்", "220")
    with pytest.raises(IllegalGuessError, match="letter 1 must be 'பா'"):
        hard.check("படம்")
    with pytest.raises(IllegalGuessError, match="must fit the clue 사람:02020"):
        board(KOREAN, "jamo", "strict").play("사람", "02020").check("바람")
    with pytest.raises(InputError, match="has 2 letters, and this game has 3: did you mean காதல்"):
        hard.check("தல்")
    with pytest.raises(InputError, match="did you mean 가방"):
        board(KOREAN, "jamo").check("가밥")
    known = explain(hard).to_dict()
    assert (known["absent"], known["places"][0]) == (["ம்"], ["பா"])


@pytest.mark.parametrize(("words", "tiles"), GAMES)
@pytest.mark.parametrize("gap", ["", " ", ":"])
def test_a_typed_line(words, tiles, gap):
    lexicon = board(words, tiles).lexicon
    marks = "1" * lexicon.length
    assert read_entry(words[0] + gap + marks, lexicon) == TypedRow(words[0], (marks,))
    assert preview(words[0] + gap + "1", lexicon, None) == (words[0], "1".ljust(len(marks), "?"))


def test_a_notebook_draws_a_tile_a_letter():
    drawn = html(board(TAMIL, "clusters").play("பாடம்", "220"))
    assert re.findall(">([^<]+)</b>", drawn) == ["பா", "ட", "ம்"]


@pytest.mark.parametrize(
    ("words", "arguments", "rows"),
    [
        (TAMIL, "--tiles clusters", ["[பா][ட ]", "[ல்]"]),
        (KOREAN, "--tiles jamo", ["[ㅅ][ㅏ][ㄹ][ㅏ]"]),
    ],
)
def test_the_terminal_draws_tiles_and_keys(cli, file, words, arguments, rows):
    common = ["--answers", file(words), *arguments.split(), "--strategy", "first"]
    shown = cli("solve", words[4], *common, "--opener", words[4]).stdout.replace(" ", "")
    assert all(row.replace(" ", "") in shown for row in rows)
    position = board(words, arguments.split()[1])
    won = position.play(words[4], "2" * position.lexicon.length)
    keys = keyboard(Console(width=80, color_system=None), won.lexicon, [won]).plain
    assert set(re.findall(r"\[(\S+?) *\]", keys)) == set(won.lexicon.tiles(words[4]))


@pytest.mark.parametrize(
    ("words", "options", "tiles"),
    [
        (TAMIL, {}, "clusters"),
        (TAMIL, {"length": 3}, "clusters"),
        (KOREAN, {"length": 5}, "jamo"),
        (["꿈", "밤"], {}, "jamo"),
    ],
)
def test_errors_about_lengths_suggest_tiles(file, words, options, tiles):
    with pytest.raises(InputError, match=f"give --tiles {tiles}"):
        start(answers=file(words), **options)


def test_marks_of_other_tiles_suggest_them(file):
    with pytest.raises(InputError, match=r"5 marks.*give --tiles jamo"):
        suggest("사람:02222", answers=file(KOREAN))
    with pytest.raises(InputError, match=r"--length 5$"):
        start(answers=file(["été", "crane", "slate"]))
    with pytest.raises(InputError, match="'runes' are none of letters, clusters, jamo"):
        start(tiles="runes")


@pytest.mark.parametrize(("words", "tiles"), GAMES[:2])
def test_a_tree_brings_its_tiles(file, tmp_path, words, tiles):
    proof = prove(answers=file(words), tiles=tiles, tree=tmp_path / "tree.json")
    verdict = verify(tmp_path / "tree.json", answers=file(words))
    assert (verdict.valid, verdict.total) == (True, proof.total)


def test_selbys_text_may_count_clusters():
    assert list(parse_tree("மரம் BBB1 கடல் GGG2", "t").tree.games()) == [("மரம்", "கடல்")]


def test_fingerprints_differ_only_where_play_does():
    def fingerprints(words):
        return {board(words, tiles).lexicon.fingerprint for tiles in ("letters", "clusters")}

    assert (len(fingerprints(["crane", "slate"])), len(fingerprints(TAMIL[:2]))) == (1, 2)


@pytest.mark.parametrize(
    ("language", "tiles", "word"), [("ko", "jamo", "사람"), ("ta", "clusters", "மரம்")]
)
def test_a_language_is_cut_by_its_tiles(language, tiles, word):
    length = Spelling(tiles=tiles).size(word)
    lexicon = start(language=language, tiles=tiles, length=length).lexicon
    assert word in lexicon.answers
    assert pickle.loads(pickle.dumps(lexicon)).spelling.tiles == tiles
