"""Proofs as JSON."""

from dataclasses import asdict

from wordsage.reports.advice import Json, context_json
from wordsage.study.proofs.proving import Proof, Ranking
from wordsage.study.proofs.standing import Standing


def proof_json(proof: Proof) -> Json:
    return {
        **context_json(proof.position, "best"),
        "feasible": proof.feasible,
        "guess": proof.guess,
        "total": proof.total,
        "answers": proof.answers,
        "mean": proof.mean,
        "proven": proof.proven,
        "widened": proof.position.lexicon.widened,
    }


def ranked_json(ranked: Ranking) -> Json:
    return {
        **context_json(ranked.position, "best"),
        "answers": ranked.position.remaining,
        "openers": [{"guess": p.guess, "total": p.total, "mean": p.mean} for p in ranked.openers],
    }


def interrupted_json(standing: Standing) -> Json:
    return {"error": "interrupted", "proven": False, "standing": asdict(standing)}
