import pytest

from tests.site.twins import plain_twins
from tests.web.conftest import browser as browser


@pytest.fixture(scope="session")
def twins(tmp_path_factory):
    return plain_twins(tmp_path_factory.mktemp("twins"))
