import json
import os
import signal
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import wordsage
from wordsage import FileError, InputError, Lexicon
from wordsage.cli.main import run


@pytest.fixture(scope="module")
def lexicon():
    original = wordsage.start(lexicon="original").lexicon
    return Lexicon(original.answers[::4], ["crane", *original.guesses[::12]])


def totals(ranked):
    return [(proof.guess, proof.total) for proof in ranked.openers]


@pytest.mark.parametrize(
    ("clues", "options", "total"),
    [
        ((), {"opener": "crane"}, 7930),
        ((), {"opener": "salet", "mode": "hard", "max_guesses": 7}, 8116),
        ((), {"opener": "palet", "mode": "hard", "max_guesses": 5}, 8206),
        ((), {"opener": "salet", "mode": "strict"}, 8125),
        ((), {"opener": "tarse", "lexicon": "nyt2023"}, 11219),
        (("audio:00001",), {"lexicon": "nyt2022"}, 843),
        (("watch:02222",), {"mode": "hard"}, None),
        (("least:00100",), {"lexicon": "nyt2023", "max_guesses": 4}, None),
        (("least:00100",), {"max_guesses": 1}, None),
    ],
)
def test_totals_agree_with_selbys_solver(clues, options, total):
    proof = wordsage.prove(*clues, **options)
    assert (proof.total, proof.feasible, proof.proven) == (total, total is not None, True)


def test_the_headline_salet_is_the_best_of_all_openers():
    proof = wordsage.prove()
    assert (proof.guess, proof.total, proof.answers) == ("salet", 7920, 2315)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "best"),
    [({"mode": "hard"}, ("salet", 8122)), ({"lexicon": "nyt2022"}, ("tarse", 7883))],
)
def test_free_openers(options, best):
    proof = wordsage.prove(**options)
    assert (proof.guess, proof.total) == best


@pytest.mark.slow
def test_the_ten_best_openers():
    words = "salet reast crate trace slate crane carle slane carte torse"
    figures = [7920, 7923, 7926, 7926, 7928, 7930, 7937, 7943, 7949, 7950]
    assert totals(wordsage.rank()) == list(zip(words.split(), figures, strict=True))


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_ranking_depends_on_neither_threads_nor_memory(lexicon, mode):
    alone = totals(wordsage.rank(lexicon=lexicon, mode=mode, threads=1))
    assert alone == totals(wordsage.rank(lexicon=lexicon, mode=mode, threads=3, memory=1))
    for guess, total in alone[:3]:
        assert wordsage.prove(lexicon=lexicon, mode=mode, opener=guess).total == total


def test_the_best_few_lead_the_ranking_of_all(lexicon):
    everything = totals(wordsage.rank("crane:00000", lexicon=lexicon, top=None))
    assert len(everything) > 1000
    assert everything[:7] == totals(wordsage.rank("crane:00000", lexicon=lexicon, top=7))


def test_a_proofs_tree_verifies_and_is_the_same_on_any_threads(lexicon):
    proof = wordsage.prove(lexicon=lexicon, mode="hard", threads=2)
    assert wordsage.verify(proof.tree, lexicon=lexicon, mode="hard").total == proof.total
    assert proof.tree == wordsage.prove(lexicon=lexicon, mode="hard", threads=1).tree


def test_weights_move_the_mean_and_leave_the_total_a_plain_count():
    proof = wordsage.prove(lexicon=Lexicon({"bat": 1, "cat": 1, "hat": 8}, ["bch"]))
    assert (proof.guess, proof.total, proof.mean) == ("hat", 6, 1.3)


def test_a_proof_of_too_many_pairs_is_refused():
    with pytest.raises(InputError, match="limit"):
        wordsage.prove(lexicon=Lexicon([f"{n:05}" for n in range(70_000)]))


def test_a_journal_cut_anywhere_resumes_to_the_same_ranking(lexicon, tmp_path):
    path = tmp_path / "journal"
    expected = totals(wordsage.rank(lexicon=lexicon, top=3, journal=path))
    whole = path.read_bytes()
    for length in (0, whole.index(b"\n") + 9, len(whole) // 2, len(whole)):
        path.write_bytes(whole[:length])
        assert totals(wordsage.rank(lexicon=lexicon, top=3, journal=path)) == expected
    assert path.read_bytes() == whole
    wider = wordsage.rank(lexicon=lexicon, top=6, journal=path)
    assert totals(wider) == totals(wordsage.rank(lexicon=lexicon, top=6))


def test_a_journal_for_another_game_is_refused_and_kept(lexicon, tmp_path):
    path = tmp_path / "journal"
    wordsage.rank("crane:00000", lexicon=lexicon, journal=path)
    kept = path.read_bytes()
    for clue, options, cause in [
        ("crane:00000", {"lexicon": "original"}, "other word lists"),
        ("crane:00000", {"lexicon": lexicon, "mode": "hard"}, "other rules"),
        ("crane:00001", {"lexicon": lexicon}, "other clues"),
    ]:
        with pytest.raises(FileError, match=cause):
            wordsage.rank(clue, journal=path, **options)
    assert path.read_bytes() == kept
    path.write_text("shopping list\n")
    with pytest.raises(FileError, match="not a journal"):
        wordsage.rank(lexicon=lexicon, journal=path)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (['["fuzzy", 1, true]'], r"remove line 2 .*fuzzy.*total of fuzzy is \d+ to 670"),
        (['["fuzzy", 300, true]'], "remove line 2"),
        (['["salet", 9, false]', '["fuzzy", 671, true]'], "remove line 3"),
        (['["crane", 400, true]'], "total of crane does not exist"),
        (['["fuzzy", 500, true]', '["fuzzy", 501, true]'], "line 2 .* contradicts line 3"),
        (['["fuzzy", 501, false]', '["fuzzy", 500, true]'], "line 3 .* contradicts line 2"),
    ],
)
def test_an_impossible_line_of_a_journal_is_named_and_kept(tmp_path, lines, cause):
    path = tmp_path / "journal"
    wordsage.rank("crane:00100", top=1, journal=path)
    edited = "\n".join([path.read_text().split("\n")[0], *lines, ""])
    path.write_text(edited)
    with pytest.raises(FileError, match=cause):
        wordsage.rank("crane:00100", top=1, journal=path)
    assert path.read_text() == edited


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("cap", [4, 6])
def test_a_true_journal_passes_the_checks(lexicon, tmp_path, mode, cap):
    weights = {word: 1 + i % 7 for i, word in enumerate(lexicon.answers)}
    game = {"lexicon": Lexicon(weights, lexicon.guesses), "mode": mode, "max_guesses": cap}
    for top in (1, 5, None, None):
        ranked = wordsage.rank("crane:00100", top=top, journal=tmp_path / "journal", **game)
    assert ranked.openers == wordsage.rank("crane:00100", top=None, **game).openers != ()


def broken(future):
    future.set_exception(ZeroDivisionError("bad\nluck"))


def refused(future):
    raise RuntimeError("shut down")


@pytest.mark.parametrize(
    ("fail", "cause"),
    [
        (broken, r"ZeroDivisionError: 'bad\\nluck'"),
        (refused, "RuntimeError: 'shut down'"),
        (Future.cancel, "executor was shut down"),
        (lambda future: future.set_exception(MemoryError()), "ran out of memory"),
    ],
)
def test_an_executors_failure_gives_its_cause_and_the_bounds(fail, cause):
    reached = []

    class Failing(ThreadPoolExecutor):
        def submit(self, *task):
            if not any(standing.guess for standing in reached):
                return super().submit(*task)
            fail(future := Future())
            return future

    with Failing(1) as executor, pytest.raises(wordsage.JobError, match=cause) as caught:
        wordsage.rank("crane:00100", top=None, executor=executor, progress=reached.append)
    assert caught.value.standing == reached[-1]
    assert reached[-1].lower <= 358 / 134 <= reached[-1].upper


CLUSTER = """
import logging, distributed, wordsage
local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": False}
cluster = distributed.LocalCluster(n_workers=1, protocol="tcp", silence_logs=False, **local)
"""
# The real command, which says when it has a best opener and then waits for its input to close.
PAUSING = """
import contextlib, functools, os
from wordsage.cli import dispatch, main
@functools.cache
def pause_once():
    print("under way", flush=True)
    os.read(0, 1)
@contextlib.contextmanager
def pausing(real=dispatch.proof_progress):
    with real() as show:
        def progress(standing):
            show(standing)
            if standing.guess:
                pause_once()
        yield progress
dispatch.proof_progress = pausing
main.main()
"""


@contextmanager
def python(script, *arguments, stderr=subprocess.PIPE):
    command, pipe = [sys.executable, "-c", script, *arguments], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=stderr, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def ranking_under_way(*options):
    with python(PAUSING, "rank", "--top", "1", "--json", *options) as process:
        assert process.stdout.readline() == "under way\n"
        yield process


def test_a_lost_scheduler_is_one_line_with_the_bounds():
    script = CLUSTER + "print(cluster.scheduler_address, flush=True); input()"
    with python(script, stderr=subprocess.DEVNULL) as cluster:
        address = cluster.stdout.readline().strip()
        with ranking_under_way("--lexicon", "original", "--scheduler", address) as process:
            cluster.kill()
            cluster.wait()
            output, errors = process.communicate()
    reply = json.loads(output)
    assert process.returncode == 1
    assert f"scheduler at '{address}' was lost" in reply["error"]
    assert [line for line in errors.splitlines() if " done" not in line] == [
        f"wordsage: {reply['error']}"
    ]
    assert 2 < reply["standing"]["lower"] < 7920 / 2315 <= reply["standing"]["upper"]


def test_dask_logs_nothing_during_a_ranking_and_logs_again_after():
    # Which logger tells of a lost scheduler depends on the moment, so each is made to speak.
    script = f"""{CLUSTER}
def speak(text):
    for name in ("distributed.core", "distributed.client", "tornado.application"):
        logging.getLogger(name).error(text)
with cluster:
    address = cluster.scheduler_address
    wordsage.rank("crane:00100", top=1, scheduler=address, progress=lambda _: speak("<during>"))
    speak("<after>")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (done.stderr.count("<during>"), done.stderr.count("<after>")) == (0, 3)


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_gives_the_bounds_reached():
    with ranking_under_way("--lexicon", "nyt2023") as process:
        process.send_signal(signal.SIGINT)
        standing = json.loads(process.communicate()[0])["standing"]
    assert process.returncode == 130
    assert 2 < standing["lower"] < 11219 / 3158 <= standing["upper"]


def ctrl_c(*arguments, **keywords):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("command", "during"),
    [
        ("prove --tree out", "wordsage.strategies.prover.grow"),
        ("prove --tree out", "os.fsync"),
        ("prove --certificate out", "wordsage.strategies.prover.grow"),
        ("prove --certificate out", "gzip.compress"),
        ("prove", "wordsage.strategies.prover.grow"),
        ("rank", "wordsage.strategies.prover.grow"),
    ],
)
def test_ctrl_c_after_the_search_gives_its_result(tmp_path, monkeypatch, capsys, command, during):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words").write_text("batch 5\ncatch 2\nhatch 2\nlatch 1\n")
    mean = wordsage.prove(answers="words").mean
    monkeypatch.setattr(during, ctrl_c)
    assert run([*command.split(), "--answers", "words", "--json"]) == 130
    out, err = capsys.readouterr()
    assert json.loads(out)["standing"].items() >= {"lower": mean, "upper": mean}.items()
    assert f"best so far batch at {mean:.4f}" in err
    assert not (tmp_path / "out").exists()


def test_ctrl_c_in_a_group_of_a_pair_gives_the_bounds_of_the_whole(monkeypatch):
    def stop_soon(standing):
        monkeypatch.setattr("wordsage.engine.search.host.schedule.cost_by_groups", ctrl_c)

    whole = wordsage.prove("crane:00100", opener="silty,bumph")
    with pytest.raises(wordsage.Interrupted) as caught:
        wordsage.prove("crane:00100", opener="silty,bumph", progress=stop_soon)
    assert 0 < caught.value.standing.done < caught.value.standing.total == whole.answers
    assert 1 < caught.value.standing.lower < whole.mean


def test_a_killed_run_keeps_the_openers_that_it_finished(tmp_path):
    with ranking_under_way("--lexicon", "nyt2023", "--journal", tmp_path / "journal") as process:
        process.kill()

    def stop(standing):
        raise KeyboardInterrupt

    first = next(line for line in (tmp_path / "journal").read_text().split("\n") if "true" in line)
    with pytest.raises(wordsage.Interrupted) as caught:
        wordsage.rank(lexicon="nyt2023", top=1, journal=tmp_path / "journal", progress=stop)
    assert caught.value.standing.upper <= json.loads(first)[1] / 3158
    assert (tmp_path / "journal").read_text().count(first) == 1


def test_a_cluster_ranks_alike_though_a_worker_is_killed(lexicon, tmp_path, capsys):
    from distributed import Client, LocalCluster

    expected = totals(wordsage.rank(lexicon=lexicon, top=3))
    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "worker_dashboard_address": "127.0.0.1:0",
    }
    local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, Client(cluster) as c:
        victims = list(c.run(os.getpid).values())[:1]

        def kill_one(standing):
            if victims and 0 < standing.done < standing.total:
                os.kill(victims.pop(), signal.SIGTERM if os.name == "nt" else signal.SIGKILL)

        executor = c.get_executor(pure=False)
        ranked = wordsage.rank(lexicon=lexicon, top=3, executor=executor, progress=kill_one)
        assert (totals(ranked), victims) == (expected, [])

        arguments = ["rank", "crane:00100", "--top", "1", "--json"]
        assert run([*arguments, "--scheduler", cluster.scheduler_address]) == 0
        assert json.loads(capsys.readouterr().out)["openers"][0]["total"] == 358


def test_the_command_writes_a_tree_and_says_what_it_proved(tmp_path, capsys):
    assert run(["prove", "crane:00100", "--tree", str(tmp_path / "tree.json")]) == 0
    assert "358 guesses for 134 answers" in capsys.readouterr().out
    assert wordsage.verify(tmp_path / "tree.json").total == 358
    assert run(["prove", "watch:02222", "--mode", "hard"]) == 0
    assert "infeasible" in capsys.readouterr().out


def test_the_book_command_writes_what_best_plays(tmp_path, lexicon):
    answers, book = tmp_path / "answers.txt", tmp_path / "book.json.gz"
    answers.write_text("\n".join(lexicon.answers[:90]))
    for effort in ([], ["--effort", "2"]):
        assert run(["book", "--answers", str(answers), "--out", str(book), *effort]) == 0
        assert wordsage.verify(book, answers=answers).total == wordsage.prove(answers=answers).total
        assert (
            wordsage.read_tree(book).tree.choices[0].guess
            == wordsage.suggest(answers=answers).guess
        )


def test_progress_moves_within_one_large_group():
    seen = []
    proof = wordsage.prove(opener="fuzzy", threads=1, progress=seen.append)
    done = [standing.done for standing in seen]
    assert (done == sorted(done), done[-1]) == (True, 2315)
    assert len({each for each in done if 1100 < each < 2315}) > 5
    assert all(standing.lower <= proof.mean + 1e-9 for standing in seen)
    assert proof.total == sum(map(len, proof.tree.games()))


def test_a_long_ranking_of_advice_reports_its_progress():
    seen = []
    wordsage.suggest(
        "audio:00001", lexicon="nyt2023", top=400, progress=lambda *at: seen.append(at)
    )
    assert len(set(seen)) > 2
    assert all(done < total for done, total in seen)
