from types import SimpleNamespace

import pytest

import starhall
from starhall.engine.definition import definition
from starhall.packs.versions import first_version
from starhall.table.web.reports import notice

SAID = "played by hand: bots adjust nothing"


@pytest.mark.long
def test_whatever_runs_bots_names_the_cards_that_they_ignore(run, tmp_path, monkeypatch):
    cards = first_version(definition("cosmos"))["cards"]
    card = next(iter(cards))
    pack = tmp_path / "mine.toml"
    pack.write_text(f'game = "cosmos"\nextends = "house"\n[cards.{card}]\neffect = "by hand"\n')
    monkeypatch.setattr("starhall.cli.train.run", lambda *_: None)
    options = ("--pack", pack, "--bots", "random", "--games", 1, "--jobs", 1)
    for ran in (
        run("pack", "check", pack, "--games", 0),
        run("simulate", "cosmos", *options, "--report", "report.html"),
        run("train", "cosmos", "--pack", pack),
    ):
        assert not ran.status
        assert SAID in " ".join((ran.out + ran.err).split())
    assert SAID in (tmp_path / "report.html").read_text(encoding="utf-8")

    def at_table(game, bot):
        row = SimpleNamespace(seats=[SimpleNamespace(bot=None), SimpleNamespace(bot=bot)])
        return notice(SimpleNamespace(match=SimpleNamespace(game=game), row=row))

    assert "is played by hand" in at_table(starhall.load("cosmos", pack=pack), "easy")
    many = "".join(f'{key}.effect = "by hand"\n' for key in list(cards)[-9:])
    pack.write_text(f'game = "cosmos"\nextends = "house"\n[cards]\n{many}')
    game = starhall.load("cosmos", pack=pack)
    assert at_table(game, "random") == "9 cards are played by hand, and bots leave that text out."
    assert not at_table(starhall.load("cosmos", pack=pack), None)
    assert not at_table(starhall.load("cosmos", pack="house@1"), "easy")
