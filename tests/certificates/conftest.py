import pytest

from wordsage.api.certificates import _checker


@pytest.fixture(autouse=True)
def compiled_once():
    """`verify` keeps the checker's compiled code on disk, which spares each test process that."""
    _checker()
