import pytest

from tests.table import services
from tests.table.serving import serving


@pytest.fixture(scope="session")
def postgres():
    with services.postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.services)])
def server(request):
    """A server that only this computer can reach, on each kind of database."""
    running = request.getfixturevalue(f"{request.param}_server")
    running.cookies.clear()  # With an earlier test's key, all its callers would be one person.
    return running


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("table") / "tables.sqlite") as running:
        yield running


@pytest.fixture(scope="session")
def postgresql_server(postgres):
    with serving(postgres.new_database()) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running on this thread, so it must not outlive the module.
    from tests.table.browser import launched

    with launched() as chrome:
        yield chrome


@pytest.fixture
def new_page(browser):
    """Opens pages, and insists at the end that their consoles were clean."""
    from tests.table.browser import new_page

    pages = []

    def opened(*arguments, **options):
        pages.append(new_page(browser, *arguments, painted=False, **options))
        return pages[-1]

    yield opened
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert problems == []
