import json

import httpx
import pytest

from wordsage import opener
from wordsage.cli.main import run
from wordsage.web.routes import Api

ROBIN = "ojxwe2lo"
CLUES = ["parse:00100", "clint:00110"]


@pytest.fixture
def get(client):
    def get(route, status=200, **query):
        reply = client.get(f"/api/{route}", params=query)
        assert reply.status_code == status, reply.text
        return reply.json()

    return get


@pytest.fixture
def printed(capsys):
    def printed(*arguments):
        run([*arguments, "--lexicon", "original", "--json"])
        return json.loads(capsys.readouterr().out)

    return printed


def test_suggest_is_the_command_with_chances(get, printed):
    advice = get("suggest", clue=CLUES, top=3)
    assert advice.pop("chances") == [0.3333] * 3
    assert advice["solved"] is False
    assert advice == printed("suggest", *CLUES, "--top", "3")
    assert "robin" in advice["candidates"]


def test_opener_is_the_command(get):
    ranks = get("opener", word=["crane", "ADIEU"], lexicon="nyt2022")
    assert ranks == opener("crane", "adieu", lexicon="nyt2022").to_dict()
    assert get("opener", 400, word="crnae")["unlisted"] is True
    assert (
        get("opener", word="crane", lexicon="nyt", mode="hard")
        == opener("crane", mode="hard").to_dict()
    )
    assert "is none of" in get("opener", 400, word="crane", lexicon="words.txt")["error"]


def test_refused_and_accepted_words_are_as_on_the_command_line(get, printed):
    clues = [*CLUES, "zzzzz:00000"]
    assert get("suggest", 400, clue=clues).items() >= {"row": 3, "unlisted": True}.items()
    advice = get("suggest", clue=clues, accept="zzzzz", exclude=["robin", "qqqqq"])
    assert advice["remaining"] == 2
    assert advice.items() >= printed("suggest", *clues, "--any-word", "--exclude", "robin").items()
    assert get("split", clue=CLUES, guess="zzzzz", accept="zzzzz")["groups"][0]["remaining"] == 3


def test_chances_follow_the_weights(get):
    advice = get("suggest", lexicon="nyt", clue="hooly:22022")
    assert advice["chances"] == sorted(advice["chances"], reverse=True)
    assert sum(advice["chances"]) == pytest.approx(1, abs=1e-3)
    assert advice["chances"][0] > advice["chances"][-1]


def test_a_contradiction_is_answered_with_repairs(get, printed):
    clues = [*CLUES, "robin:22220"]
    reply = get("suggest", clue=clues)
    assert reply == printed("suggest", *clues)
    assert {"row": 3, "marks": "22222", "remaining": 1} in reply["repairs"]


def test_review_is_the_command(get, printed):
    guesses = ["parse", "clint", "minor", "robin"]
    review = get("review", guess=guesses)
    assert review == printed("review", *guesses)
    assert review["turns"][2]["cost"] == pytest.approx(1 / 3)


def test_a_share_sets_the_mode_unless_the_request_does(get):
    game = {"guess": ["salet", "robin"], "share": "Wordle 235 2/6*\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"}
    assert get("review", **game)["rules"]["mode"] == "hard"
    assert get("review", mode="normal", **game)["rules"]["mode"] == "normal"


def test_split_accounts_for_every_word(get):
    groups = get("split", guess="SALET")["groups"]
    assert len(groups) == 148
    assert sum(group["remaining"] for group in groups) == 2315
    assert (groups[0]["marks"], groups[0]["remaining"]) == ("00000", 221)
    assert groups[0]["chance"] == pytest.approx(221 / 2315)


@pytest.mark.parametrize(("mode", "total"), [("normal", 7920), ("hard", 8122)])
def test_explore_walks_the_optimal_tree(get, mode, total):
    root = get("explore", mode=mode)
    assert (root["guess"], root["summary"]["total"]) == ("salet", total)
    further = sum(group["remaining"] * (group["expected"] or 0) for group in root["groups"])
    assert 2315 + further == pytest.approx(total)
    branch = root["groups"][0]
    node = get("explore", mode=mode, clue=f"salet:{branch['marks']}")
    assert (node["guess"], node["summary"]["mean"]) == (branch["guess"], branch["expected"])


def test_off_the_books_only_small_trees_are_written_out(get):
    assert get("explore", clue="parse:00100")["summary"] is None
    assert get("explore", clue=CLUES)["summary"]["distribution"] == [1, 2]
    assert get("explore", clue="robin:22222")["groups"] == []


def test_a_practice_game_keeps_its_answer_until_it_is_over(get):
    going = get("play", game=ROBIN, guess=["parse", "clint"])
    assert (going["marks"], going["over"], going["answer"]) == (["00100", "00110"], False, None)
    assert get("hints", game=ROBIN, guess=going["guesses"])["hints"][0]["text"].startswith("3 ")
    lost = get("play", game=ROBIN, guess=["fuzzy"] * 6)
    assert (lost["won"], lost["answer"]) == (False, "robin")
    assert lost["share"].startswith("wordsage X/6")
    assert get("play", 400, game=ROBIN, guess=["fuzzy"] * 7)["row"] == 7


def test_a_dealt_game_can_be_played(get):
    assert get("play", game=get("deal")["game"])["turns"] == 0


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("suggest?clue=salet", "is not a clue"),
        ("suggest?clue=salet:0010z", "is not a mark"),
        ("suggest?clue=slaet:00100", "did you mean"),
        ("suggest?clue=%00%ff:00100", "has 2 letters"),
        ("suggest?mode=hard&clue=salet:20000&clue=robin:00000", "breaks hard mode"),
        ("suggest?mode=easy", "one of normal, hard, strict"),
        ("suggest?top=21", "top must be a whole number from 1 to 20"),
        ("suggest?top=1&top=2", "takes one value"),
        ("suggest?" + "clue=fuzzy:00000&" * 21, "at most 20 rows"),
        ("suggest?lexicon=words.txt", "none of nyt, original"),
        ("suggest?answers=words.txt", "the parameter 'answers'"),
        ("suggest?strategy=mine:Strategy", "the parameter 'strategy'"),
        ("split", "'guess' is missing"),
        ("suggest?" + "accept=zzzzz&" * 51, "at most 50 words"),
        ("suggest?accept=zzz", "mixed lengths"),
        ("review?" + "guess=fuzzy&" * 9, "at most 8 rows"),
        ("review?guess=robin&any_word=1", "true or false"),
        ("review", "nothing to review"),
        ("review?guess=robin&share=hello", "no rows of squares"),
        ("play?game=%C3%A9", "is not a game"),
        ("play?game=aaaaaaaa", "is not a game"),
    ],
)
def test_a_bad_request_gets_its_cause(client, query, cause):
    reply = client.get(f"/api/{query}")
    assert reply.status_code == 400
    assert cause in reply.json()["error"]


def test_the_command_line_sets_words_rules_and_opener(serve, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("año\nuña\nosa\n", encoding="utf-8")
    url = serve(Api({"answers": words, "max_guesses": 4, "opener": "osa"}))
    words.unlink()
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
        setup = client.get("/api/setup").json()
        assert (setup["lexicon"], setup["length"], setup["alphabet"]) == ("own", 3, "aosuñ")
        assert setup["rules"]["max_guesses"] == 4
        assert client.get("/api/suggest").json()["guess"] == "osa"
        assert client.get("/api/setup?lexicon=original").json()["length"] == 5


def test_the_companions_routes_give_what_the_commands_print(get, printed, client, tmp_path):
    found = get("find", pattern="s..e.", has="r", without="tn", not_at="r2")
    command = printed("find", "s..e.", "--has", "r", "--without", "tn", "--not-at", "r2")
    assert found | {"chances": []} == command | {"chances": []}
    assert found["count"] == 13
    rated = printed("suggest", *CLUES, "--rate", "minor")
    assert get("suggest", clue=CLUES, rate="minor")["rating"] == rated["rating"] is not None
    assert get("suggest", clue=CLUES, no_spoilers="true") == printed(
        "suggest", *CLUES, "--no-spoilers"
    )
    assert get("check", word="cigar", date="2026-03-01")["dates"] == ["2021-06-19", "2026-02-02"]
    assert get("review", guess="cigar", lexicon="nyt", date="2026-02-02")["date"] == "2026-02-02"
    (games := tmp_path / "games.csv").write_text("guesses\ncrane xyzzq shift\n")
    graded = client.post("/api/games", content=games.read_bytes()).json()
    assert graded == printed("review", "--games", str(games))
    printed("review", "crane", "shift", "--save")
    assert get("stats")["games"] == 1
    assert client.post("/api/read", content=b"no picture").status_code == 400
    assert client.post("/api/games", content=b"x" * (2**18 + 1)).status_code == 413


def test_many_boards_can_be_solved_and_played(get):
    advice = get("suggest", boards=2, clue="crane:02202,00202")
    assert (advice["remaining"], advice["rules"]["max_guesses"]) == ([13, 44], 7)
    game = get("deal", boards=3)["game"]
    lost = get("play", game=game, guess=["xylyl"] * 8)
    answers = lost["answer"].split(",")
    assert (lost["over"], lost["won"], len(answers)) == (True, False, 3)
    assert get("play", game=game, guess=list(dict.fromkeys(answers)))["won"]
    assert "of board" in get("hints", game=game, guess="crane")["hints"][1]["text"]


def test_a_breach_of_hard_mode_offers_the_repair_of_the_earlier_row(get):
    error = get("suggest", 400, mode="hard", clue=["crane:01110", "thorn:00222"])
    assert (error["row"], error["repairs"][0]["row"]) == (2, 1)
    assert "Did row 1 show crane:01010?" in error["error"]


def test_a_temporary_folder_that_takes_no_file_is_named_as_the_cause(client, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    reply = client.post("api/games", content=b"guesses\ncrane\n")
    assert reply.status_code == 500
    assert reply.json() == {"error": "the server failed: No such file or directory"}


def test_many_boards_drop_the_history_of_the_servers_own_words():
    api = Api({"lexicon": "nyt", "fold_accents": True, "date": "2026-08-01"})
    assert api.suggest(clue=("watch:02222",))["used"]
    assert not api.suggest(clue=("watch:02222,02222",), boards=2)["used"]
