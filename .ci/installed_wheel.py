"""Builds a wheel from the source archive, installs it outside the checkout, and plays through
its server. With `--git`, it installs from the checkout's git URL instead."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import venv
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 120


def run(*command: str | Path) -> str:
    """A command's output. Its failure ends the check."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def build_wheel(folder: Path) -> Path:
    """From the source archive. The checkout's engine is reused if the archive's source matches."""
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", folder, ROOT)
    [archive] = folder.glob("*.tar.gz")
    shutil.unpack_archive(archive, folder / "unpacked", filter="data")
    [source] = (folder / "unpacked").iterdir()
    for compiled in ROOT.glob("build/mypyc*"):
        shutil.copytree(compiled, source / "build" / compiled.name)
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, source)
    [wheel] = folder.glob("*.whl")
    return wheel


def install(folder: Path, source: str | Path) -> Path:
    """A new environment with Starhall and nothing but its dependencies."""
    venv.create(folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", source)
    return folder / "bin/starhall"


def check_files(folder: Path) -> None:
    """Every tracked file of the package was installed."""
    [packages] = folder.glob("lib/*/site-packages")
    tracked = run("git", "-C", ROOT / "src", "ls-files").splitlines()
    missing = [name for name in tracked if not (packages / name).is_file()]
    assert tracked
    assert not missing, f"Not installed: {missing}"


def play(client: httpx.Client, game: str) -> None:
    """Wait for a bot in a worker process, make a move, and load the page with all it links to."""
    seats = [{"kind": "bot", "bot": "easy"}, {"kind": "person"}]
    admission = client.post("/api/tables", json={"game": game, "seats": seats}).json()
    if admission["key"]:
        client.headers["Authorization"] = f"Bearer {admission['key']}"
    address = f"/tables/{admission['table']['id']}"
    while not (table := client.get(f"/api{address}").json())["legal_actions"]:
        time.sleep(0.1)
    move = {"position": table["position"], "actions": table["legal_actions"][:1]}
    client.post(f"/api{address}/moves", json=move)
    assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', client.get(address).text)
    assert assets
    for path in [*assets, f"/games/{game}/rules"]:
        client.get(path)
    print(f"{game}: played a move, and loaded its page with {len(assets)} files.")


def check_server(starhall: Path) -> None:
    """Serve on a free port, and play every game."""
    games = run(starhall.with_name("python"), "-c", "import starhall as s; print(*s.game_names())")
    command = [starhall, "--no-browser", "--port", "0", "--database", "tables.sqlite"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        watchdog = threading.Timer(PATIENCE_SECONDS, server.kill)
        watchdog.start()
        try:
            assert server.stdout
            [url] = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
            hooks = {"response": [httpx.Response.raise_for_status]}
            with httpx.Client(base_url=url, event_hooks=hooks, timeout=30, trust_env=False) as web:
                web.get("/")
                for game in games.split():
                    play(web, game)
        finally:
            watchdog.cancel()
            server.terminate()


def main() -> None:
    """Run the check in a temporary folder."""
    with tempfile.TemporaryDirectory(prefix="starhall wheel ") as name:
        folder = Path(name)
        os.chdir(folder)
        source = f"git+{ROOT.as_uri()}" if "--git" in sys.argv else build_wheel(folder)
        starhall = install(folder / "env", source)
        check_files(folder / "env")
        version = run(starhall, "--version")
        assert "(compiled)" in version, version
        check_server(starhall)


if __name__ == "__main__":
    main()
