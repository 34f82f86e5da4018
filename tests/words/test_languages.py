import pytest

from wordsage import InputError, solve, start
from wordsage.game.spelling import Spelling
from wordsage.words import languages
from wordsage.words.alphabets import LANGUAGES, language_code
from wordsage.words.languages import commonest_words, frequencies_of, language_lexicon


@pytest.mark.parametrize(
    ("language", "answer", "shown", "mode"),
    [
        ("es", "MAÑANA", "mañana", "normal"),
        ("de", "Straße", "straße", "hard"),
        ("tr", "SINIR", "sınır", "strict"),
        ("uk", "ЇХАТИ", "їхати", "hard"),
        (None, "game", "game", "normal"),
        (None, "season", "season", "hard"),
        (None, "mountain", "mountain", "strict"),
    ],
)
def test_a_whole_game(language, answer, shown, mode):
    options = {"language": language, "length": len(answer), "mode": mode, "max_guesses": 10}
    game = solve(answer, strategy="entropy", **options)
    assert game.won
    assert game.guesses[-1] == shown


def test_common_words_are_likelier_and_rare_ones_only_guesses():
    lexicon = start(language="es", length=6).lexicon
    assert (lexicon.name, len(lexicon.answers), len(lexicon.guesses)) == ("es-6", 2493, 15000)
    assert lexicon.weight("tiempo") > lexicon.weight("conejo") > 0


def test_junk_and_other_scripts_stay_out():
    assert len(start(language="uk").lexicon.alphabet) == 33
    assert not {"https", "xviii", "noooo", "don't", "00000"} & commonest_words("en", 5).keys()


def test_letters_that_wordfreq_folds_come_back():
    german = commonest_words("de", 5)
    assert {"größe", "weiße", "außen", "essen", "masse"} <= german.keys()
    assert "grosse" in start(language="de", length=6).lexicon
    assert "χωρίς" in commonest_words("el", 5)
    assert frequencies_of(["größe", "qqqqq"], "de") == [german["größe"], 0]


def test_words_are_looked_up_as_wordfreq_prepares_them():
    assert "μαΐου" in commonest_words("el", 5)
    for language, written, listed in [
        ("sr", "књига", "knjiga"),
        ("he", "שָׁלוֹם", "שלום"),
        ("ar", "كِتَاب", "كتاب"),
    ]:
        assert frequencies_of([written], language) == frequencies_of([listed], language) != [0]


def test_folding_keeps_the_languages_own_letters_apart():
    lexicon = start(language="es", length=4, fold_accents=True).lexicon
    assert lexicon.spell("aqui") == "aquí"
    assert lexicon.id("caña") != lexicon.id("cana")
    assert Spelling("sv", fold_accents=True).key("åäöé") == "åäöe"
    assert start(lexicon="original", fold_accents=True).lexicon.spell("naïve") == "naive"


def test_letters_with_two_encodings():
    assert Spelling().normalise("İZMİR".lower()) == Spelling("tr").normalise("İZMİR") == "izmir"
    assert Spelling("ro").normalise("ŞTIU") == "știu"


def test_the_names_of_languages():
    from wordfreq import available_languages

    assert LANGUAGES.keys() == available_languages().keys()
    assert {language_code(name) for name in ("pt", "PT-br", "pt_PT", "Portuguese")} == {"pt"}
    assert language_code("eu", own_words=True) == "eu"
    with pytest.raises(InputError, match=r"unknown language 'xx': use one of ar, bg"):
        start(language="xx")


def test_five_letters_alone_is_the_usual_game():
    assert start(length=5).lexicon.name == "nyt"


def test_the_cache_is_used_but_never_needed(tmp_path, monkeypatch):
    def fingerprint():
        return language_lexicon.__wrapped__("tr", 4).fingerprint

    monkeypatch.setenv("WORDSAGE_CACHE", str(tmp_path))
    built = fingerprint()
    (cached,) = (tmp_path / "languages").iterdir()
    whole = cached.read_bytes()
    with monkeypatch.context() as patch:
        patch.delattr(languages, "commonest_words")
        assert fingerprint() == built
    for damaged in (whole[:5000], b"\xff", b""):
        cached.write_bytes(damaged)
        assert fingerprint() == built
        assert cached.read_bytes() == whole
    monkeypatch.setenv("WORDSAGE_CACHE", str(cached / "not a folder"))
    assert fingerprint() == built
