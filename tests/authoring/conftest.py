import pytest

from tests.authoring.helpers import Bench
from wingsim.authoring.desk import Desk


@pytest.fixture
def desk():
    with Desk() as desk:
        yield desk


@pytest.fixture
def draft(desk):
    return lambda text: desk.open(text, None)


@pytest.fixture(scope="session")
def bench(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench") / "Zoë's rules"
    folder.mkdir()
    bench = Bench(folder)
    yield bench
    bench.stop()
