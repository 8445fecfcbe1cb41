"""Who gets a worker next. Nothing here depends on how long anything takes."""

import asyncio
from types import SimpleNamespace

import pytest

from starhall import load
from starhall.bots.levels import Searcher
from starhall.table import limits
from starhall.table.jobs import fair_queue, tasks
from starhall.table.jobs.fair_queue import FairQueue, Urgency
from starhall.table.play import bot_time
from starhall.table.play.autoplay import Autoplay
from starhall.table.play.bot_time import BotTime, Thinker, urgency_of
from starhall.table.storage.rows import HOST, Grant, Seat
from tests.table.positions import ANY_GAME
from tests.table.serving import serving

AWAITED, LATER, IDLE = Urgency


@pytest.fixture
def served(monkeypatch):
    """Queues jobs, each a party, an urgency and its seconds, and gives the order of service."""
    now = [0.0]
    monkeypatch.setattr(fair_queue, "monotonic", lambda: now[0])

    async def serve(jobs):
        queue, order = FairQueue(1, lambda: 0), []

        async def work(party, urgency, seconds):
            async with queue.turn(party, lambda: urgency, 0.1):
                order.append(party)
                await asyncio.sleep(0)
                now[0] += seconds

        await asyncio.gather(*(work(*job) for job in jobs))
        return "".join(order)

    return lambda jobs: asyncio.run(serve(jobs))


def test_one_persons_many_tables_take_turns_with_anothers_few(served):
    assert served([("a", AWAITED, 1)] * 5 + [("b", AWAITED, 1)] * 2) == "ababaaa"


def test_shares_are_of_time_and_not_of_turns(served):
    assert served([("a", AWAITED, 3.5)] * 2 + [("b", AWAITED, 1)] * 5) == "abbbbab"


def test_work_that_nobody_awaits_goes_last(served):
    jobs = [("a", IDLE, 1), ("b", IDLE, 1), ("c", LATER, 1), ("d", AWAITED, 1), ("d", AWAITED, 1)]
    assert served(jobs) == "addcb"


def test_a_waiter_that_gives_up_leaves_its_place():
    async def run():
        queue = FairQueue(1, lambda: 0)

        async def work():
            async with queue.turn("a", lambda: AWAITED, 1):
                return "done"

        async with queue.turn("a", lambda: AWAITED, 1):
            waiting, called, last = (asyncio.create_task(work()) for _ in range(3))
            await asyncio.sleep(0)
            waiting.cancel()
            await asyncio.sleep(0)
        called.cancel()
        return await last, len(queue)

    assert asyncio.run(run()) == ("done", 0)


def room(holder, *kinds, watched=False, visited=float("-inf")):
    seats = [Seat("", "person") if kind == "person" else Seat("", "bot", kind) for kind in kinds]
    row = SimpleNamespace(seats=seats, position="here", bot_due=True)
    watchers = {"a page"} if watched else set()
    return SimpleNamespace(
        row=row, grants={Grant(holder, HOST)}, watchers=watchers, gone=False, visited=visited
    )


def test_a_table_is_awaited_while_it_is_watched_or_a_person_has_just_been_there():
    assert urgency_of(room("a", "hard", "hard", watched=True)) == AWAITED
    assert urgency_of(room("a", "person", "hard", visited=float("inf"))) == AWAITED
    assert urgency_of(room("a", "person", "hard")) == LATER
    assert urgency_of(room("a", "hard", "hard", visited=float("inf"))) == IDLE


class HeldWorkers:
    """Answers at once, but never finishes a search of `hard`."""

    def __init__(self, count):
        self.searches = 0

    async def run(self, patience, timed, choose, level, seen, seconds, plan):
        if level == "hard" and not plan:
            self.searches += 1
            await asyncio.Event().wait()
        return (seen.legal_actions()[0], ()), 0.3 if level == "easy" else 0.0


@pytest.fixture
def seen():
    state = load(ANY_GAME).new_state(seed=1)
    return state.seen_by(state.current_seat)


def beside(monkeypatch, seen, others, use):
    """Run something while other tables' searches never end."""
    monkeypatch.setattr(bot_time, "Workers", HeldWorkers)

    async def run():
        time = BotTime(lambda: False)
        held = [asyncio.create_task(time.choose(r, Thinker.at_level("hard"), seen)) for r in others]
        await asyncio.sleep(0)
        await asyncio.wait_for(use(time), 60)
        assert not any(each.done() for each in held)

    asyncio.run(run())


def test_quick_decisions_and_planned_ones_pass_every_search(monkeypatch, seen):
    first, mine = seen.legal_actions()[0], room("me", "person", "hard", watched=True)

    async def use(time):
        assert await time.choose(mine, Thinker.at_level("easy"), seen) == first
        planned = Thinker("hard", 0.4, ((seen.sample(5).key(), first),))
        assert await time.choose(mine, planned, seen) == first
        assert time.waiting() >= 8

    beside(monkeypatch, seen, [room(n, "person", "hard", watched=True) for n in range(12)], use)


def test_unwatched_tables_hold_one_worker_and_leave_the_rest(monkeypatch, seen):
    async def use(time):
        mine = room("me", "person", "normal", watched=True)
        assert await time.choose(mine, Thinker.at_level("normal"), seen) is not None
        assert time.waiting() == 99

    beside(monkeypatch, seen, [room(n, "hard", "hard") for n in range(100)], use)


def test_a_bot_changes_lanes_by_what_it_costs_and_a_deleted_table_costs_nothing(monkeypatch, seen):
    async def use(time):
        mine = room("me", "person", "easy", watched=True)
        slow, quick = Thinker.at_level("easy"), Thinker.at_level("greedy")
        for thinker in [slow, quick] * 30:
            await time.choose(mine, thinker, seen)
        assert quick.seconds < bot_time.QUICK_SECONDS < slow.seconds
        mine.gone = True
        assert await time.choose(mine, Thinker.at_level("hard"), seen) is None

    beside(monkeypatch, seen, [], use)


@pytest.mark.parametrize(("share", "searches"), [(1, 2), (0.25, 3)])
def test_a_search_gets_its_processor_time_on_a_busy_machine(monkeypatch, seen, share, searches):
    now, had = [0.0], []

    class Endless(Searcher):
        def decide(self, seen):
            now[0] += self.seconds * 1.01
            had.append(self.seconds * share)
            return seen.legal_actions()[0]

        choose = decide

    monkeypatch.setattr(tasks, "listed_bot", lambda level, seconds: Endless(seconds=seconds))
    monkeypatch.setattr(tasks, "monotonic", lambda: now[0])
    monkeypatch.setattr(tasks, "process_time", lambda: now[0] * share)
    monkeypatch.setattr(tasks, "_slowdown", 1.0)
    for _decision in range(2):
        tasks.choose("hard", seen, 0.4, ())
        assert 0.4 <= had[-1] <= 0.51
    assert len(had) == searches


def test_others_tables_never_stop_a_game_against_a_bot(tmp_path, monkeypatch):
    async def never(*arguments):
        await asyncio.Event().wait()

    def create(*kinds, key=""):
        seats = [{"kind": kind} for kind in kinds]
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return server.post("/api/tables", json={"game": ANY_GAME, "seats": seats}, headers=headers)

    monkeypatch.setattr(limits, "TABLES_WAITING_FOR_BOTS", 2)
    monkeypatch.setattr(Autoplay, "_decide", never)
    with serving(tmp_path / "tables.sqlite") as server:
        made = [create("bot", "bot") for _ in range(3)]
        assert [each.status_code for each in made] == [201, 201, 429]
        assert create("person", "bot", key=made[0].json()["key"]).status_code == 201
