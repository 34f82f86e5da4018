import base64
import json
import logging
import re
import selectors
import shutil
import socket
import ssl
import subprocess
from itertools import product
from types import SimpleNamespace

import pytest

from tests import naive
from tests.net.conftest import HUNG
from wordsage.api.server import Server
from wordsage.errors import InputError, NetworkError
from wordsage.game.lexicon import Lexicon
from wordsage.net import lobby

HELLO = b'{"type":"hello","northeastern_username":"ada"}\n'
both_transports = pytest.mark.parametrize("tls", [False, True])


def digits(entry):
    return "".join(map(str, entry["marks"]))


@both_transports
def test_a_game_byte_for_byte_with_one_recv_a_message(serve, connect, tls):
    server = serve(secret="steam")
    wire = connect(server, tls)

    def ask(data):
        wire.send(data)
        return wire.socket.recv(1024).decode()

    game = re.fullmatch(r'\{"type":"start","id":"(.{20})"\}\n', ask(HELLO))[1]
    assert len(base64.b64decode(game, validate=True)) == 15
    history = '"guesses":[{"word":"treat","marks":[1,0,2,2,0]}]'
    retry = ask({"type": "guess", "id": game, "word": "treat"})
    assert retry == f'{{"type":"retry","id":"{game}",{history}}}\n'
    flag = server.flag("ada", tls=tls)
    bye = ask({"word": "steam", "unknown": 1, "id": game, "type": "guess"})
    assert bye == f'{{"type":"bye","id":"{game}","flag":"{flag}"}}\n'
    assert re.fullmatch("[0-9a-f]{64}", flag)
    assert wire.read() is None
    (record,) = server.games
    assert record.won
    assert str(record).endswith("'ada' secret steam: won in 2; treat:10220 steam:22222")


@pytest.mark.parametrize("marking", ["standard", "naive"])
def test_every_pattern_of_repeated_letters(serve, connect, marking):
    # One letter's marks depend only on where it stands in each word, so this is every case.
    secrets = ["".join(word) for word in product("ab", repeat=5)]
    guesses = ["".join(word) for word in product("ac", repeat=5)]
    server = serve(lexicon=Lexicon(secrets, guesses), marking=marking, secret=lambda name: name)
    for secret in secrets:
        wire, wrong = connect(server).hello(secret), [g for g in guesses if g != secret]
        history = [wire.guess(guess) for guess in wrong][-1]["guesses"]
        expected = [(guess, naive.marks(guess, secret, marking)) for guess in wrong]
        assert [(entry["word"], digits(entry)) for entry in history] == expected


@pytest.mark.parametrize("last", ["steam", "treat"])
def test_guess_500_counts_and_guess_501_does_not(serve, connect, last):
    wire = connect(serve(secret="steam")).hello()
    wire.send((json.dumps({"type": "guess", "id": wire.id, "word": "treat"}) + "\n").encode() * 499)
    assert len([wire.lines.readline() for _ in range(499)][-1]) == 18_520
    if last == "steam":
        assert wire.guess(last)["type"] == "bye"
    else:
        assert len(wire.guess(last)["guesses"]) == 500
        assert "the limit is 500" in wire.guess("steam")["message"]


@both_transports
@pytest.mark.parametrize(
    ("greet", "message", "cause"),
    [
        (False, {"type": "guess", "word": "steam"}, "'guess' where 'hello' was due"),
        (False, {"type": "hello", "username": "ada"}, "no string under 'northeastern_username'"),
        (True, HELLO, "'hello' where 'guess' was due"),
        (True, {"type": "guess", "word": "steam", "id": "mine"}, "wrong id"),
        (True, {"type": "guess", "word": "soare"}, "'soare', which is not in the word list"),
        (True, {"type": "guess", "word": "STEAM"}, "the word list has as 'steam'"),
        (True, {"type": "guess", "word": "steam\n"}, "the word list has as 'steam'"),
        (True, b"{'type': 'guess'}\n", "malformed JSON"),
        pytest.param(True, b"[" * 9000 + b"\n", "nested more than 32", id="deep"),
        pytest.param(True, b"x" * 200_000, "over 16,384 bytes", id="long"),
    ],
)
def test_a_fault_is_answered_logged_and_closed(serve, connect, tls, greet, message, cause):
    server = serve(secret="steam")
    wire = connect(server, tls).hello() if greet else connect(server, tls)
    reply = wire.ask({"id": wire.id or "none", **message} if isinstance(message, dict) else message)
    assert reply["type"] == "error"
    assert cause in reply["message"]
    assert wire.read() is None
    assert cause in str(server.games[0])


@both_transports
def test_messages_that_come_a_byte_at_a_time(serve, connect, tls):
    server = serve(secret="steam")
    wire = connect(server, tls)
    for byte in '{"type":"hello","northeastern_username":"Zoë"}\r\n'.encode():
        wire.send(bytes([byte]))
    wire.id = wire.read()["id"]
    assert wire.guess("steam")["flag"] == server.flag("Zoë", tls=tls)


def test_fragments_are_separate_writes(serve, connect):
    # Each write is a TLS record, and a recv never joins two.
    wire = connect(serve(fragment=10, delay=0.001), tls=True)
    wire.send(HELLO)
    assert [len(wire.socket.recv(99)) for _ in range(5)] == [10, 10, 10, 10, 5]


@pytest.mark.parametrize(
    ("secret", "words", "reason"),
    [
        ("steam", ["treat", "treat"], "was already played"),
        ("steam", ["treat", "crane"], "was ruled out by treat:10220: letter 3 must be 'e'"),
        ("steam", ["treat", "clean"], "was ruled out by treat:10220: it must contain 't'"),
        ("steam", ["treat", "tweak"], "was ruled out by treat:10220: letter 1 cannot be 't'"),
        ("steam", ["crane", "abide"], "was ruled out by crane:00101: letter 5 cannot be 'e'"),
        ("steam", ["fuzzy", "lucky"], "was ruled out by fuzzy:00000: it cannot contain 'u'"),
        ("abide", ["speed", "elder"], "speed:00101: it cannot contain more than 1 'e'"),
    ],
)
def test_the_log_explains_a_word_that_was_ruled_out(serve, connect, secret, words, reason):
    server = serve(secret=secret, tls_port=None)
    wire = connect(server).hello()
    assert [wire.guess(word)["type"] for word in [*words, secret]] == ["retry", "retry", "bye"]
    assert len(server.games[0].ruled_out) == 1
    assert f"guess 2, '{words[1]}', " in str(server.games[0])
    assert str(server.games[0]).endswith(reason)


@pytest.mark.parametrize("marking", ["standard", "naive"])
def test_exactly_the_words_that_do_not_fit_are_logged(serve, connect, marking):
    words = ["".join(word) for word in product("abc", repeat=3)]
    server = serve(lexicon=Lexicon(words), marking=marking, secret=lambda name: name)
    for secret, first in product(["aab", "abc", "baa"], ["aaa", "aba", "cca", "bba"]):
        clues = [(first, naive.marks(first, secret, marking))]
        for second in words:
            wire = connect(server).hello(secret)
            wire.guess(first)
            if wire.guess(second)["type"] == "retry":
                wire.guess(secret)
            wire.close()
            assert bool(server.games[-1].ruled_out) != bool(
                naive.candidates([second], clues, marking)
            )


def test_the_log_names_a_missing_newline(serve, connect, clock):
    server = serve(idle_timeout=7)
    (wire := connect(server)).send(HELLO.rstrip())
    clock.lapse()
    assert "timed out after 7 s" in wire.read()["message"]
    assert "with no newline" in server.games[0].failure
    assert clock.now == 7


def test_the_log_names_a_hang_up(serve, connect):
    server = serve()
    wire = connect(server).hello("\x1b[2J\n\ud800")
    wire.socket.shutdown(socket.SHUT_WR)
    wire.read()
    assert "the client hung up before the game was over" in str(server.games[0])
    assert str(server.games[0]).isprintable()


def test_the_log_names_what_went_wrong_with_tls(serve, stack, clock):
    server = serve(handshake_timeout=3)

    def raw(port):
        return stack.enter_context(socket.create_connection((server.host, port), HUNG))

    silent = raw(server.tls_port)
    clock.lapse()
    assert (silent.recv(99), clock.now) == (b"", 3)
    assert "finished no TLS handshake" in server.games[-1].failure
    (plain := raw(server.tls_port)).sendall(HELLO)
    assert b"plain text to the TLS port" in plain.recv(999)
    with pytest.raises(ssl.SSLError):
        ssl.create_default_context().wrap_socket(raw(server.port), server_hostname="localhost")
    assert "TLS on a plain connection" in server.games[-1].failure
    doubter = raw(server.tls_port)
    with pytest.raises(ssl.SSLCertVerificationError):
        ssl.create_default_context().wrap_socket(doubter.dup(), server_hostname="localhost")
    while doubter.recv(9999):
        pass
    assert "does not trust the certificate" in server.games[-1].failure


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_a_hang_up_hints_at_trust_only_once_the_certificate_was_sent(serve, version):
    server, context, greeting = serve(), ssl.create_default_context(), ssl.MemoryBIO()
    context.maximum_version = version
    with pytest.raises(ssl.SSLWantReadError):
        context.wrap_bio(ssl.MemoryBIO(), greeting, server_hostname="localhost").do_handshake()
    whole = greeting.read()
    for count, sent in enumerate([b"", whole[:20], whole], 1):
        with socket.create_connection((server.host, server.tls_port)) as connected:
            connected.sendall(sent)
            assert sent != whole or connected.recv(1)
        failure = server.ended(count).failure
        assert "hung up during the TLS handshake" in failure
        assert ("may not trust the certificate" in failure) == (sent == whole)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_hint_for_node_is_what_node_needs(serve, monkeypatch):
    server = serve()
    script = f"tls.connect({server.tls_port}, '127.0.0.1').end({HELLO.decode()!r}).resume()"
    assert subprocess.run(["node", "-e", script], capture_output=True).returncode
    monkeypatch.setenv(re.search(r"Node needs (\w+)", server.ended().failure)[1], str(server.cert))
    subprocess.run(["node", "-e", script], check=True)
    assert server.ended(2).username == "ada"


@both_transports
def test_the_log_points_at_fragments_only_if_a_cut_reply_went_unanswered(serve, connect, tls):
    server = serve(secret="steam", fragment=10)
    (hasty := connect(server, tls)).send(HELLO)
    hasty.socket.recv(1024)
    hasty.close()
    assert "--fragment 10 cut the last reply into 5 pieces" in str(server.ended())
    connect(server, tls).hello().guess("soare")
    connect(server, tls).hello().guess("steam")
    assert [record.hints for record in server.games[1:]] == [(), ()]
    connect(roomy := serve(fragment=100), tls).hello().close()
    assert roomy.ended().hints == ()


@pytest.mark.parametrize(
    "sent",
    ['{"type":"guess","id":"ID","guess":"crane"}\n', '{"type":"guess","id":"ID"}', "crane\n"],
    ids=["wrong key", "no newline", "no JSON"],
)
def test_fragments_are_not_blamed_for_a_bad_answer_to_a_reply(serve, connect, sent):
    wire = connect(server := serve(fragment=10)).hello()
    wire.socket.sendall(sent.replace("ID", wire.id).encode())
    wire.close()
    assert (server.ended().won, server.ended().hints) == (False, ())


@pytest.mark.parametrize(
    ("marking", "words", "hinted"),
    [
        ("naive", ["crane", "speed", "?"], True),
        ("naive", ["crane", "speed", "abide"], False),
        ("naive", ["crane", "?"], False),
        ("standard", ["crane", "speed", "?"], False),
    ],
)
def test_the_log_points_at_naive_marks_in_a_failed_game(serve, connect, marking, words, hinted):
    server = serve(secret="abide", marking=marking)
    wire = connect(server).hello()
    for word in words:
        wire.guess(word)
    hint = "--marking naive gave guess 2 as speed:00111, where the standard rule gives 00101"
    assert (hint in str(server.games[0]), len(server.games[0].hints)) == (hinted, hinted)


def test_the_log_names_a_word_that_is_repeated(serve, connect):
    server = serve(secret="steam", max_guesses=9)
    wire = connect(server).hello()
    for word in ["treat", "crane", *["fuzzy"] * 8]:
        wire.guess(word)
    assert "it repeated 'fuzzy', 7 times in all" in str(server.games[0])


@both_transports
def test_the_debug_log_has_the_bytes_as_text(serve, connect, caplog, monkeypatch, tls):
    monkeypatch.setattr(logging.getLogger("wordsage.server"), "handlers", [caplog.handler])
    caplog.set_level(logging.DEBUG, "wordsage.server")
    server = serve()
    connect(server, tls).ask(b"\x1b[2J\xff\xc2\x9b\\n\r\n")
    assert [line.split(" ", 1)[1] for line in caplog.messages[:2]] == [
        f"connected to the {'TLS' if tls else 'plain'} port",
        r"< '\x1b[2J\xff\xc2\x9b\\n\r\n'",
    ]
    assert all(line.isprintable() for line in caplog.messages)


def test_on_windows_it_selects_and_keeps_within_what_select_takes(serve, connect, monkeypatch):
    watched = []

    class Counting(selectors.DefaultSelector):
        def select(self, timeout=None):
            watched.append(len(self.get_map()))
            return super().select(timeout)

    monkeypatch.setattr(selectors, "DefaultSelector", Counting)
    monkeypatch.setattr(lobby, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(lobby, "_WINDOWS_CAPACITY", 20)
    # The default loop must not be asked for.
    monkeypatch.setattr("asyncio.events.new_event_loop", None)
    server = serve(secret="steam")
    for _ in range(80):
        connect(server)
    assert connect(server).hello().guess("steam")["type"] == "bye"
    assert server.max_connections == 20 <= max(watched) <= 20 + 3


def test_bad_slow_and_silent_clients_harm_no_other(serve, connect):
    server = serve(secret="steam")
    good = connect(server, tls=True).hello()
    connect(server)
    connect(server).send(HELLO[:9])
    connect(server).send(bytes(range(256)) * 200)
    deaf = connect(server).hello()
    deaf.send((json.dumps({"type": "guess", "id": deaf.id, "word": "treat"}) + "\n").encode() * 499)
    connect(server, tls=True).hello().close()
    assert digits(good.guess("treat")["guesses"][0]) == "10220"
    assert good.guess("steam")["flag"] == server.flag("ada", tls=True)


def test_a_client_that_never_reads_is_dropped(serve, connect, clock):
    server = serve(secret="steam", max_guesses=1000)
    deaf = connect(server).hello()
    deaf.send((json.dumps({"type": "guess", "id": deaf.id, "word": "treat"}) + "\n").encode() * 999)
    clock.lapse()
    assert "the client stopped reading" in server.ended().failure


def test_a_full_server_drops_the_silent_first_and_never_a_game(serve, connect):
    server = serve(secret="steam", max_connections=2)
    first, silent = connect(server).hello(), connect(server)
    second = connect(server).hello()
    assert "no hello had come" in silent.read()["message"]
    assert "full, at 2 connections: try again" in connect(server).read()["message"]
    assert first.guess("steam")["type"] == second.guess("steam")["type"] == "bye"


def test_stopping_tells_the_players_and_frees_the_port(connect):
    with Server() as server:
        wires = [connect(server, tls).hello() for tls in (False, True)]
    assert [wire.read()["message"] for wire in wires] == ["the server is stopping"] * 2
    with Server(port=server.port, tls_port=server.tls_port) as again:
        assert connect(again).hello().id


def test_secrets_are_seeded_and_may_repeat_a_letter(serve, connect):
    def drawn(**options):
        server = serve(tls_port=None, **options)
        for _ in range(12):
            connect(server).hello().guess("?")
        return [record.secret for record in server.games]

    assert drawn(seed=0) == drawn(seed=0) != drawn(seed=1)
    assert drawn() != drawn()
    assert all(len(set(secret)) < 5 for secret in drawn(repeats=True))


def test_a_failing_secret_function_ends_that_game_alone(serve, connect):
    server = serve(secret=lambda name: {"ada": "steam", "bob": "zzzzz"}[name])
    for name, cause in [("bob", "not an accepted word"), ("eve", "the server failed: KeyError")]:
        reply = connect(server).ask({"type": "hello", "northeastern_username": name})
        assert cause in reply["message"]
    assert connect(server).hello().guess("steam")["type"] == "bye"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"secret": "soare"}, "not an accepted word"),
        ({"port": 70000}, "70000"),
        ({"port": 5000, "tls_port": 5000}, "must differ"),
        ({"host": ""}, "not a host"),
        ({"key": "key.pem"}, "--cert"),
        ({"fragment": 0}, "fragment"),
        ({"delay": -1}, "delay"),
        ({"idle_timeout": float("nan")}, "idle timeout"),
        ({"max_connections": 0}, "connections"),
        ({"mode": "hard"}, "no hard mode"),
        ({"lexicon": Lexicon(["ab"]), "repeats": True}, "repeated letter"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(InputError, match=cause):
        Server(**options)


def test_a_port_in_use(serve):
    taken = serve().port
    with pytest.raises(NetworkError, match=f"127.0.0.1:{taken}: the port is in use"):
        serve(tls_port=taken)
