"""The licences that must go wherever the page and its words do."""

from importlib.metadata import distribution

from wordsage.errors import JobError

LICENCES_FILE = "licences.txt"


def licences() -> bytes:
    """The notices of wordsage's data, and then its own licence."""
    package = distribution("wordsage")
    notice, own = (package.read_text(f"licenses/{name}") for name in ("NOTICE", "LICENSE"))
    if not (notice and own):
        raise JobError("this copy of wordsage lacks its NOTICE or LICENSE: install it again")
    # A static host may name no encoding, and the byte order mark does.
    return f"{notice}\nwordsage's code\n---------------\n\n{own}".encode("utf-8-sig")
