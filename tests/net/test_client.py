"""The client, through its command line, against the real server and against awkward ones."""

import json
import shutil
import socket
import ssl
import struct
import subprocess
import time
from datetime import datetime
from itertools import permutations
from types import SimpleNamespace

import pytest

from tests import naive
from wordsage.api.client import client
from wordsage.cli.main import run
from wordsage.errors import NetworkError
from wordsage.game.lexicon import Lexicon

START = {"type": "start", "id": "é🟩"}
BYE = {"type": "bye", "id": START["id"], "flag": "ﬂag"}


def first(position):
    return position.candidates[0]


@pytest.fixture
def command(capsys):
    def command(*arguments, exit=0):
        code = run(["client", *map(str, arguments)])
        printed = capsys.readouterr()
        assert code == exit, printed.err
        return printed

    return command


@pytest.fixture
def failure(command):
    """The one line with which the client fails."""

    def failure(port, *arguments, host="127.0.0.1"):
        printed = command("-p", port, *arguments, "--opener", "tares", host, "ada", exit=1)
        assert printed.out == ""
        (line,) = printed.err.splitlines()
        assert line.isprintable()
        return line

    return failure


def replies(*messages):
    """A server that answers each line with the next of `messages`, and then closes."""

    def script(wire):
        for message in messages:
            wire.read()
            wire.send(message)

    return script


def retry(marks, word="tares", game=START["id"]):
    return {"type": "retry", "id": game, "guesses": [{"word": word, "marks": marks}]}


def silent(wire):
    wire.lines.read()


def serving(certificate):
    certificate.configure_cert(context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
    return context


def test_arguments_in_every_order(serve, command, monkeypatch):
    server = serve(secret="tares")
    monkeypatch.setenv("SSL_CERT_FILE", str(server.cert))
    for tls, flags in [(False, [["-p", server.port]]), (True, [["-p", server.tls_port], ["-s"]])]:
        for groups in permutations([*flags, ["localhost", "ada"]]):
            printed = command(*(word for group in groups for word in group), "--opener", "tares")
            assert tuple(printed) == (server.flag("ada", tls=tls) + "\n", "")


def test_the_usual_ports(serve, command):
    try:
        server = serve(secret="tares", port=27993, tls_port=27994)
    except NetworkError:
        pytest.skip("the usual ports are in use")
    assert command("127.0.0.1", "ada").out.strip() == server.flag("ada")
    secure = command("-s", "--cafile", server.cert, "127.0.0.1", "ada")
    assert secure.out.strip() == server.flag("ada", tls=True)


def test_settings_apply_and_flags_beat_them(serve, command, home):
    server = serve(secret="steam")
    (home / "settings.toml").write_text(
        f"[client]\nopener = 'steam'\nport = {server.tls_port}\n"
        f"tls = true\ncafile = '{server.cert}'\ntimeout = 20\n"
    )
    result = json.loads(command("127.0.0.1", "ada", "--json").out)
    assert (result["flag"], result["guesses"]) == (server.flag("ada", tls=True), ["steam"])
    assert command("--no-tls", "-p", server.port, "127.0.0.1", "ada").out[:64] == server.flag("ada")


def test_verbose_goes_to_stderr(serve, command):
    server = serve(secret="tares")
    printed = command("-v", "-p", server.port, "--opener", "tares", "127.0.0.1", "ada")
    assert printed.out == server.flag("ada") + "\n"
    assert '> {"type":"hello","northeastern_username":"ada"}\n< {"type":"start"' in printed.err
    assert "[t][a][r][e][s] 22222" in printed.err


def test_a_certificate_as_powershell_would_save_it(serve, command, tmp_path):
    server = serve(secret="tares")
    saved = tmp_path / "saved.pem"
    saved.write_text("# Zoë's\n" + server.cert.read_text(), encoding="utf-16", newline="\r\n")
    assert command("-s", "--cafile", saved, "-p", server.tls_port, "127.0.0.1", "ada").out
    saved.write_text("")
    command("-s", "--cafile", saved, "-p", server.tls_port, "127.0.0.1", "ada", exit=2)


def test_insecure_warns(serve, command):
    server = serve(secret="tares")
    printed = command("-s", "--insecure", "-p", server.tls_port, "127.0.0.1", "ada")
    assert printed.out == server.flag("ada", tls=True) + "\n"
    assert "does not verify" in printed.err


@pytest.mark.parametrize("marking", ["standard", "naive"])
def test_it_wins_on_repeated_letters(serve, marking):
    server = serve(secret=lambda name: name, marking=marking)
    for secret in ["sassy", "mamma", "geese", "llama", "abide"]:
        game = client(server.host, secret, port=server.port)
        assert game.flag == server.flag(secret)
        assert game.marks == tuple(naive.marks(word, secret, marking) for word in game.guesses)


def test_it_plays_past_six_guesses_through_fragments(serve):
    lexicon = Lexicon([letter + "ills" for letter in "bdfghjkmpw"])
    server = serve(lexicon=lexicon, secret="wills", fragment=40)
    game = client(server.host, "ada", port=server.port, lexicon=lexicon, strategy=first)
    assert (game.turns, game.won, game.flag) == (10, True, server.flag("ada"))


@pytest.mark.parametrize("tls", [False, True])
def test_a_mock_with_every_known_quirk(mock, authority, tmp_path, tls):
    def trickle(wire, message, ending):
        for byte in json.dumps({"new": [], **message}, ensure_ascii=False).encode() + ending:
            wire.send(bytes([byte]))

    def script(wire):
        wire.read()
        trickle(wire, START, b"\r\n")
        while (word := wire.read()["word"]) != "geese":
            trickle(wire, retry(list(map(int, naive.marks(word, "geese", "naive"))), word), b"\r\n")
        trickle(wire, BYE, b"")

    authority.cert_pem.write_to_path(cafile := tmp_path / "ca.pem")
    port = mock(script, serving(authority.issue_cert("127.0.0.1")) if tls else None)
    trust = {"tls": True, "cafile": cafile} if tls else {}
    assert client("127.0.0.1", "ada", port=port, strategy=first, **trust).flag == "ﬂag"


def test_tiles_of_several_characters(serve, tmp_path):
    (words := tmp_path / "ta.txt").write_text("மரம்\nகடல்\nபாடம்\nபாப்பா\n", encoding="utf-8")
    options = {"answers": words, "language": "ta", "tiles": "clusters"}
    server = serve(repeats=True, **options)
    game = client(server.host, "ada", port=server.port, strategy=first, opener="மரம்", **options)
    assert (game.guesses[-1], game.marks[0], game.marks[-1]) == ("பாப்பா", "000", "222")


def test_too_few_marks(mock, failure):
    assert "impossible marks for 'tares': 1, not 5" in failure(mock(replies(START, retry([0]))))


def test_a_flag_cannot_control_the_terminal(mock, command):
    port = mock(replies(START, {**BYE, "flag": "a\x1b[2J\n\x9b\ud800"}))
    printed = command("-v", "-p", port, "--opener", "tares", "127.0.0.1", "ada")
    assert printed.out == "a\\x1b[2J\\n\\x9b\\ud800\n"
    assert printed.err.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([b""], "hung up: it closed the connection where 'start' was due; check the port"),
        ([START, b""], "hung up: it closed the connection where 'retry' or 'bye' was due"),
        ([START, b'{"type":"ret'], "then hung up in mid-line"),
        ([{"type": "error", "message": "who?\x1b[2J\n"}], r"the error 'who?\x1b[2J\n'; check"),
        ([START, {"type": "error", "message": "no"}], "the guess 'tares' with the error 'no'"),
        ([b"HTTP/1.1 400 Bad Request\r\n"], "malformed JSON: 'HTTP/1.1 400 Bad Request'"),
        ([b"x" * 2**21], "a line too long"),
        ([b"[" * 5000 + b"\n"], "nested"),
        ([START, START], "'start' where 'retry' or 'bye' was due"),
        ([START, {**BYE, "id": "other"}], "the wrong id, 'other'"),
        ([START, retry([0] * 5, game="other")], "the wrong id, 'other'"),
        ([START, retry([0] * 5, word="crane")], "marks for 'crane', but the guess was 'tares'"),
        ([START, retry([0, 0, 0, 0, 3])], "impossible marks"),
        ([START, retry([2] * 5)], "impossible marks for 'tares': all in place, yet no flag"),
        ([START, retry([2, 2, 2, 2, 1])], "tares:22221 rule out every word in the list 'course'"),
    ],
)
def test_a_server_that_goes_wrong(mock, failure, messages, cause):
    assert cause in failure(mock(replies(*messages)))


def test_a_reset_is_a_hang_up(mock, failure):
    def reset(wire):
        wire.read()
        wire.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

    assert "hung up" in failure(mock(reset))


def test_silence_and_an_endless_trickle_time_out(mock, failure):
    def trickle(wire):
        while True:
            wire.send(b" \n")
            time.sleep(0.01)

    for script in (silent, trickle):
        line = failure(mock(script), "--timeout", 0.1)
        assert "timed out after 0.1 s waiting for 'start'" in line


def test_a_refused_connection(failure):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        port = unlistening.getsockname()[1]
        assert f"connection refused by 127.0.0.1:{port}: check" in failure(port)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (socket.gaierror(socket.EAI_NONAME, "not known"), "unknown host 'lab.invalid'"),
        (UnicodeError("label empty or too long"), "unknown host 'lab.invalid'"),
        (TimeoutError(), "timed out after 15 s connecting to lab.invalid:9"),
        (OSError(101, "Network is unreachable"), "(Network is unreachable)"),
    ],
)
def test_a_host_that_cannot_be_reached(failure, monkeypatch, error, cause):
    def resolve(*_):
        raise error

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    assert cause in failure(9, host="lab.invalid")


def test_certificates_that_are_not_to_be_trusted(serve, failure, authority, tmp_path):
    line = failure(serve().tls_port, "-s")
    assert "is not trusted" in line
    assert "--cafile or SSL_CERT_FILE" in line
    authority.cert_pem.write_to_path(cafile := tmp_path / "ca.pem")
    elsewhere = authority.issue_cert("lab.invalid").private_key_and_cert_chain_pem
    elsewhere.write_to_path(tmp_path / "both.pem")
    port = serve(cert=tmp_path / "both.pem").tls_port
    assert "is for another host" in failure(port, "-s", "--cafile", cafile)


@pytest.mark.parametrize("platform", ["darwin", "linux"])
def test_only_a_mac_is_told_to_install_certificates(serve, failure, monkeypatch, platform):
    monkeypatch.setattr("wordsage.errors.sys", SimpleNamespace(platform=platform))
    told = "Install Certificates.command" in failure(serve().tls_port, "-s")
    assert told == (platform == "darwin")


def test_the_cure_is_never_what_was_already_done(serve, failure, authority, tmp_path, monkeypatch):
    authority.cert_pem.write_to_path(cafile := tmp_path / "ca.pem")
    port = serve().tls_port
    assert "ca.pem, which must hold" in failure(port, "-s", "--cafile", cafile).replace("'", "")
    monkeypatch.setenv("SSL_CERT_FILE", str(cafile))
    assert "SSL_CERT_FILE names" in failure(port, "-s")
    expired = authority.issue_cert("127.0.0.1", not_after=datetime(2020, 1, 1))
    expired.private_key_and_cert_chain_pem.write_to_path(both := tmp_path / "both.pem")
    assert "has expired): renew it" in failure(serve(cert=both).tls_port, "-s")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_named_authority_from_plain_openssl_is_trusted(serve, tmp_path, monkeypatch):
    def as_in_python_3_13(usual=ssl.create_default_context, **trust):
        (context := usual(**trust)).verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", as_in_python_3_13)
    monkeypatch.chdir(tmp_path)
    for arguments in [
        "-x509 -subj /CN=ca -keyout ca.key -out ca.pem",
        "-CA ca.pem -CAkey ca.key -subj /CN=localhost -keyout key.pem -out cert.pem",
    ]:
        subprocess.run(f"openssl req -newkey rsa:2048 -nodes {arguments}".split(), check=True)
    port = serve(cert="cert.pem", key="key.pem", secret="tares").tls_port
    game = {"port": port, "tls": True, "opener": "tares"}
    with (
        socket.create_connection(("127.0.0.1", port)) as plain,
        pytest.raises(ssl.SSLError, match="key usage"),
    ):
        as_in_python_3_13(cafile="ca.pem").wrap_socket(plain, server_hostname="localhost")
    assert client("localhost", "ada", cafile="ca.pem", **game).won
    monkeypatch.setenv("SSL_CERT_FILE", "ca.pem")
    assert client("localhost", "ada", **game).won
    with pytest.raises(NetworkError, match="for another host"):
        client("127.0.0.1", "ada", **game)


def test_tls_to_a_plain_port_and_the_reverse(serve, mock, failure, authority):
    server = serve()
    assert "drop -s" in failure(server.port, "-s")
    assert "drop -s" in failure(mock(silent), "-s", "--timeout", 0.1)
    assert "plain text to the TLS port" in failure(server.tls_port)
    assert "add -s" in failure(mock(silent, serving(authority.issue_cert("127.0.0.1"))))


def test_a_word_list_that_is_not_the_servers(serve, failure, tmp_path):
    (words := tmp_path / "words.txt").write_text("tares\ncrane\n")
    assert "rule out every word" in failure(serve(secret="mamma").port, "--answers", words)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ada"], "USERNAME"),
        (["", "ada"], "not a host"),
        (["127.0.0.1", " "], "username is empty"),
        (["-p", 70000, "127.0.0.1", "ada"], "70000"),
        (["-p", 0, "127.0.0.1", "ada"], "1 to 65535"),
        (["--timeout", "inf", "127.0.0.1", "ada"], "timeout"),
        (["--opener", "soare", "127.0.0.1", "ada"], "soare"),
        (["-s", "--cafile", "missing.pem", "127.0.0.1", "ada"], "missing.pem"),
        (["-s", "--cafile", __file__, "127.0.0.1", "ada"], "no PEM certificate"),
    ],
)
def test_bad_usage_is_refused_before_any_connection(command, monkeypatch, arguments, cause):
    monkeypatch.delattr(socket, "create_connection")
    assert cause in command(*arguments, exit=2).err


def test_a_mistyped_ssl_cert_file_is_named(serve, failure, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "missing.pem")
    assert "names missing.pem, which cannot be read" in failure(serve().tls_port, "-s")
