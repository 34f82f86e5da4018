"""The site answers each route with the JSON that the server gives."""

import datetime
import gzip
import json
import random

import pytest

from tests.site.questions import MODES, about_a_game, about_many_boards, game_name
from tests.site.twins import Twins, plain_twins
from wordsage.api.history import record_answer
from wordsage.strategies.books.totals import shipped_totals
from wordsage.web.routes import ENGLISH_LEXICONS
from wordsage.words.daily.calendar import FIRST_DAY
from wordsage.words.daily.history import History, extend_history, shipped_history

# A few days that nobody has recorded lie before it.
TODAY = shipped_history().last_date + datetime.timedelta(5)
GRID = "\n\n⬜⬜⬜🟨🟩\n🟩🟩🟩🟩🟩"


@pytest.fixture(scope="module", autouse=True)
def stopped_clock():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wordsage.words.daily.calendar.today", lambda: TODAY)
        yield


@pytest.fixture(scope="module")
def twins(stopped_clock, tmp_path_factory):
    return plain_twins(tmp_path_factory.mktemp("twins"))


def days_on(count):
    return TODAY + datetime.timedelta(count)


def games(twins, count, **chosen):
    rng = random.Random(str(chosen))
    for turn in range(count):
        yield from about_a_game(rng, twins.api, chosen | {"mode": MODES[turn % 3]})


def parsed(lines):
    return [line.partition("?")[::2] for line in lines.split()]


@pytest.mark.parametrize("name", ENGLISH_LEXICONS)
def test_seeded_games(twins, name):
    count = {"nyt": 6, "original": 18, "course": 1}.get(name, 3)
    replies = twins.agreed(games(twins, count, lexicon=name))
    assert sum("error" not in reply for reply in replies) > len(replies) * 0.7


@pytest.mark.parametrize(
    ("name", "mode", "count"),
    [
        ("nyt", "normal", 4),
        ("original", "hard", 2),
        ("original", "normal", 8),
        ("nyt2023", "strict", 3),
    ],
)
def test_many_boards(twins, name, mode, count):
    chosen = {"lexicon": name, "mode": mode}
    replies = twins.agreed(about_many_boards(random.Random(count), twins.api, chosen, count))
    assert sum("error" not in reply for reply in replies) > len(replies) * 0.7


def test_empty_boards_and_other_days(twins):
    questions = [
        (route, {"lexicon": name, "mode": mode})
        for route in ("setup", "suggest", "explore")
        for name in ENGLISH_LEXICONS
        for mode in MODES[:2]
    ]
    questions += [("suggest", {"date": days_on(days)}) for days in (-30, -1, 14)]
    questions += parsed(f"""
        suggest?top=10 suggest?accept=zzzzz&rate=crane suggest?no_spoilers=yes find?
        suggest?lexicon=original&top=7 suggest?lexicon=original&exclude=salet&accept=salet
        suggest?lexicon=original&clue=salet:12020&clue=based:02120 suggest?clue=crane:00100&boards=1
        suggest?clue=crane:22222&no_spoilers=on split?guess=crane hints?game={game_name("cigar")}
        suggest?mode=hard&clue=crane:01110&clue=thorn:00021
        suggest?boards=2
        explore?lexicon=original&clue=salet:00000 check?word=CIGAR check?word=cigar&date=2021-06-19
        check?word=zzzzz&date=2099-01-01 find?pattern=....e&not_at=e1&without=eri
        review?guess=crane&guess=robin&practice=true review?guess=robin&practice=on&with_history=on
    """)
    assert not any("day_note" in reply for reply in twins.agreed(questions))


def test_bad_input(twins):
    questions = parsed(f"""
        setup?colour=red setup?lexicon=own setup?mode=easy setup?mode=+HARD
        setup?mode=hard&mode=hard setup?lexicon=+ setup?lexicon=%00 setup?lexicon=&mode=
        setup?constructor=1 stats?lexicon=nyt setup?date=soon setup?date=2023-02-30
        setup?date=2020-01-01 setup?date=2100-01-01 setup?date=0000-01-01 setup?date=2023-13-01
        setup?date={TODAY:%Y%m%d} setup?date={TODAY}T10:30 suggest?top=0 suggest?top=21
        suggest?top=two suggest?top=2.0 suggest?top=02 suggest?top=1.5 suggest?no_spoilers=1
        suggest?boards=9 suggest?{"clue=a&" * 21} suggest?{"accept=a&" * 51} suggest?clue=
        suggest?clue=crane suggest?clue=1*23=23 suggest?clue=crane: suggest?clue=crane:0010
        suggest?clue=:00100 suggest?clue=crane:0010z suggest?clue=crnae:00100 suggest?clue=cran:0010
        suggest?clue=%1B[m:0 suggest?clue=crane:{"0" * 501} suggest?clue={"é" * 50}:0
        suggest?clue=%F0%9F%98%80%E2%80%8B:0 suggest?clue=CRANE=bbg-g&clue=slate:[0,0,2,2,2]
        suggest?clue=crane:⬛🟨🟩🟩🟧 suggest?clue=crane:{":green_square:" * 4}:black_large_square:
        suggest?clue=crane:22221 suggest?clue=crane:22222&clue=slate:00000
        suggest?clue=crane:22222&rate=slate suggest?clue=crane:22220&rate=crnak
        suggest?clue=crane:00000&clue=crane:22220
        suggest?mode=hard&clue=geese:01100&clue=crane:00001
        suggest?mode=hard&clue=crane:20000&clue=slate:9
        suggest?mode=strict&clue=crane:00100&clue=about:10000&clue=again:10000 suggest?accept=four
        suggest?accept=a+b+c suggest?accept= suggest?accept=한국어 suggest?accept=தமிழ்ழ்
        suggest?exclude=crane&clue=crane:00100 suggest?exclude=qqqqq
        suggest?accept=Ñandú&clue=ñandú:02220 split? split?guess= split?guess=zzzzz
        split?guess=crane&clue=slate:22221 explore?clue=x play? play?game=1 play?game=abc
        play?game=77777777 play?game={game_name("zzzzz")} play?game=mnuwoyls&guess=crane&guess=zzzzz
        play?game=MNUWOYLS&guess=cigar&guess=crane hints?game=mnuwoyls&guess=cigar
        play?game=mnuwoyls&mode=hard&guess=crane&guess=moist check? check?word=four
        check?word=cigar&lexicon=none check?word=cigar&date=x find?pattern=ab find?pattern=s..1e
        find?pattern=…ne&has=r,+c find?has={"a" * 201} find?has=qqq find?not_at=r find?not_at=r6
        find?not_at=12 find?not_at=r2,e5+a1&pattern=_?..t find?lexicon=original&pattern=aahe.
        find?pattern=ee...&without=e review? review?{"guess=crane&" * 9} review?guess=zzzzz
        review?guess=crane&answer=zzzzz review?guess=crane:0 review?guess=crane:,&guess=slate:,
        review?guess=crane:00000&answer=slate review?guess=crane:22221
        suggest?boards=2&clue=crane:00100 suggest?boards=2&clue=crane:00000,22221
        suggest?boards=2&clue=crane:22222,22222&clue=slate:,
        play?game={game_name("cigar," * 8 + "crane")}
        suggest?boards=2&mode=hard&clue=crane:20000,02000&clue=moist:00000,00000
        review?guess=crane:22222&guess=slate:00000 review?guess=crane:
        review?lexicon=original&guess=salet&guess=zzzzz&guess=salet&answer=qajaq&any_word=true
        review?lexicon=original&mode=hard&guess=crane&guess=moist&guess=cigar
    """)
    replies = twins.agreed(questions)
    assert sum("error" in reply for reply in replies) > 70


def test_openers(twins):
    lexicon = twins.api.start({"lexicon": "nyt2022"}).lexicon
    totals = shipped_totals("nyt2022", "normal").totals
    one_of_each_rank = [*dict(zip(totals, lexicon.guesses, strict=True)).values()]
    questions = [
        ("opener", {"word": one_of_each_rank[i::40], "lexicon": "nyt2022"}) for i in range(40)
    ]
    questions += parsed("""
        opener?word=CRANE&word=+crane&lexicon=nyt2022&mode=normal&date=2023-03-01
        suggest?lexicon=nyt2022&rate=jiggy review?lexicon=nyt2022&guess=mamma&guess=robin
        suggest?lexicon=nyt2022&rate=crane&exclude=aahed
        opener?word=adieu&word=crane opener?word=fuzzy&word=stare&mode=hard
        opener?word=slate&word=salet&lexicon=nyt2022&mode=hard
    """)
    assert not any("error" in reply for reply in twins.agreed(questions))
    refused = parsed("""
        opener? opener?word= opener?word=crnae opener?word=cat opener?word=parse,clint
        opener?word=crane,
        opener?word=crane&lexicon=own opener?word=crane&date=soon
    """)
    assert all("error" in reply for reply in twins.agreed(refused))


def test_share_texts(twins):
    number = (days_on(-3) - FIRST_DAY).days
    titles = [
        *(
            f"{before}Wordle {number:,} 2/6"
            for before in ("", "Not ", "got ", "my ", "#nyt ", "🇫🇷 ")
        ),
        *(f"Wordle{label}{number} 2/6*" for label in (" #", " (ES) #", " no. ", "é ")),
        *(
            f"Wordle {number} {rest}"
            for rest in ("🎉 2/6", "UK 2/6", "2/6 wordle.at", "3/6", "X/6")
        ),
        *(
            "Nerdle 9 2/6",
            "wordsage 2/8",
            "Wordle 2/0",
            "Wordle 2/1001",
            "Wordle 99999 2/6",
            "Wordle 2/6 Wordle 2/6",
            "",
        ),
    ]
    texts = [title + GRID for title in titles]
    texts += ["hello", "🟩🟩🟩", "🟥" * 5, "🟩" * 5, "x" * 20_001, GRID.replace("\n", "")]
    texts += [GRID.replace("🟩", ":large_green_square:").replace("\n", "\r\n")]
    beside = ["Connections\n🟩🟩🟩🟩\n🟪🟪🟪🟪", "wordle for 12/25 🟩", "Other 9 1/6\n🟩🟩🟩🟩🟩"]
    texts += [f"{other}\nWordle {number} 2/6{GRID}\n{other}" for other in beside]
    texts += [f"{title}{GRID}" for title in ("Lettergrid 2/7*", "Wordle ٢/٦", "on 12/25")]
    replies = twins.agreed(
        ("review", {"guess": "tarse", "answer": "swine", "share": text}) for text in texts
    )
    assert {reply.get("date") for reply in replies} == {str(days_on(-3)), str(TODAY), None}


def test_wasted_turns(twins):
    played = ["salet batch batch match patch hatch watch", "salet fight fight might night"]
    twins.agreed(
        ("review", {"lexicon": "original", "guess": words.split(), "mode": mode})
        for words in played
        for mode in MODES[:2]
    )


def test_a_deal_is_a_game_on_the_server(twins):
    deals = twins.from_site([("deal", "lexicon=original")] * 20)
    assert len({deal["game"] for deal in deals}) > 10
    for deal in deals:
        assert deal == twins.from_server("deal", "lexicon=original") | {"game": deal["game"]}
        assert twins.from_server("play", {"game": deal["game"]})["over"] is False


def test_many_boards_are_dealt_different_answers(twins):
    (deal,) = twins.from_site([("deal", "boards=8")])
    assert deal == twins.from_server("deal", "boards=8") | {"game": deal["game"]}
    lost = twins.from_server("play", {"game": deal["game"], "guess": ["qajaq"] * 13})
    assert len(set(lost["answer"].split(","))) == 8


def test_what_a_site_cannot_do_is_said(twins):
    games, other = (reply["error"] for reply in twins.from_site(parsed("games? other?")))
    assert "one game at a time" in games
    assert other == "there is no such page or route"


def test_a_day_without_weights_borrows_earlier_ones(twins):
    late, old = twins.from_site(
        parsed(f"suggest?date={days_on(15)} review?guess=rebut&date=2021-06-20&with_history=on")
    )
    assert late.pop("day_note")
    assert late == twins.from_site([("suggest", {"date": days_on(14)})])[0]
    assert old["date"] == "2021-06-20"
    assert old["day_note"].endswith("uses those of 19 June 2021.")


def test_the_builders_history_stops_before_today(tmp_path):
    for days, word in {-2: "aahed", -1: "aalii", 0: "aargh", 1: "abaca"}.items():
        record_answer(word, days_on(days))
    extend_history(History(undated={"abaci": days_on(-1), "abacs": days_on(1)}))
    twins = Twins(tmp_path / "site")
    twins.agreed(
        parsed("check?word=aalii check?word=abaci suggest?clue=aahed:22000 review?guess=aahed")
    )
    history = gzip.decompress((twins.folder / "data/history.json.gz").read_bytes()).decode()
    assert [word in history for word in ("aalii", "aargh", "abaca", "abacs")] == [1, 0, 0, 0]
    tomorrow = f"date={days_on(2)}&pattern=a.."
    for reply in twins.from_site(parsed(f"find?{tomorrow}gh find?{tomorrow}ca")):
        assert not {"aargh", "abaca"} & reply["used"].keys()
    assert json.dumps(str(days_on(-1))) in json.dumps(twins.from_site([("setup", "")]))


@pytest.mark.parametrize("fold_accents", [False, True])
def test_words_in_no_dictionary_and_accents(tmp_path, fold_accents):
    twins = Twins(tmp_path / "site", language="pt", fold_accents=fold_accents, opener="serão,paicv")
    replies = twins.agreed(parsed("""
        suggest?clue=irmas:22222&clue=irmãs:22222 suggest?clue=avião:22202 suggest?clue=órgão:02222
        suggest?clue=maçãs:22112 suggest?clue=nação:22122&clue=então:00022 suggest?clue=dilma:22220
        suggest?clue=serao:00022&rate=paicv suggest?clue=serão:00022 suggest?clue=paicv:01000
        suggest?clue=serão:00022&accept=lcpçv&mode=hard review?guess=serao&guess=paicv&guess=james
        suggest?clue=saude:22022 suggest?clue=mamãe:22202 suggest?clue=estão:02202
        suggest?clue=serão:00022&accept=lcpçv suggest?clue=james:22220&clue=bahia:02000
    """))  # fmt: skip
    assert any(reply.get("accents") for reply in replies)


def test_spanish(tmp_path):
    twins = Twins(tmp_path / "site", language="es", length=6)
    others = "setup? suggest? setup?lexicon=original suggest?clue=ARBOLÉ:000000 find?pattern=.Ñ...."
    twins.agreed([*parsed(others), *games(twins, 3, lexicon="own")])


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (
            "árbol arbol ñandú caña. cañas canas señal débil lápiz fácil móvil",
            {"fold_accents": True},
        ),
        ("ışık ılık iğne içki kışı şişe işçi", {"language": "tr", "marking": "naive"}),
        ("사람 사랑 바람 마음 가을 겨울 하늘 구름", {"tiles": "jamo", "max_guesses": 2}),
        ("தமிழ் அம்மா அப்பா தம்பி அக்கா பாட்டி", {"tiles": "clusters", "mode": "hard"}),
    ],
    ids=["folded", "turkish", "jamo", "clusters"],
)
def test_own_words(tmp_path, words, options):
    words = [word for word in words.split() if "." not in word]
    (path := tmp_path / "words.txt").write_text(
        "".join(f"{w} {3**n}\n" for n, w in enumerate(words)), "utf-8"
    )
    twins = Twins(tmp_path / "site", answers=path, **options)
    typed = [("split", {"guess": text}) for w in words for text in (w.upper(), w[1:], w[::-1])]
    typed += about_many_boards(random.Random(0), twins.api, {}, 2)
    twins.agreed([("setup", ""), ("suggest", ""), ("explore", ""), *typed, *games(twins, 6)])


def test_rules_and_opener_of_the_site(tmp_path):
    twins = Twins(
        tmp_path / "site", opener="crane,moist", date="2023-03-01", max_guesses=4, marking="naive"
    )
    others = "setup? suggest? suggest?lexicon=original check?word=cigar hints?game=mnuwoyls"
    others += (
        " suggest?clue=crane:01000 suggest?clue=crane:01000&mode=hard suggest?clue=slate:01000"
        " opener?word=crane suggest?lexicon=original&boards=2&clue=crane:01000,00100"
    )
    twins.agreed([*parsed(others), *games(twins, 1), *games(twins, 3, lexicon="original")])
