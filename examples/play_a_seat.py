"""Takes a seat at a Starhall table, and plays it at random through the JSON API.

    python examples/play_a_seat.py INVITE_OR_PRIVATE_LINK [NAME]

It needs only the `websockets` package. Replace `choose` to try an idea of your own.
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

Table = dict[str, Any]


def choose(table: Table) -> str:
    """One of the legal actions. `table["view"]` is all that this seat knows."""
    return str(random.choice(table["legal_actions"]))


def call(url: str, key: str = "", body: object = None) -> Any:
    """GET, or POST if there is a body. Waits while the server is busy or its database is away."""
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(url, data, headers), timeout=30) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code in (429, 502, 503):
                time.sleep(int(error.headers.get("Retry-After", 1)))
                continue
            problem = json.load(error)
            if problem["error"] == "stale":
                return problem["table"]
            sys.exit(problem["message"])


def sit_down(link: str, name: str) -> tuple[str, str]:
    """The table's address in the API, and the key to a seat."""
    parts = urlsplit(link)
    kind, _, table_id = parts.path.strip("/").partition("/")
    if kind not in ("join", "seat") or not parts.fragment:
        sys.exit("Give a whole invite link or private link, in quotes.")
    url = f"{parts.scheme}://{parts.netloc}/api/tables/{table_id}"
    if kind == "seat":
        return url, parts.fragment
    free = [number for number, seat in enumerate(call(url)["seats"]) if seat["kind"] == "open"]
    if not free:
        sys.exit("No seat is free.")
    joining = {"invite": parts.fragment, "name": name}
    return url, call(f"{url}/seats/{free[0]}/join", body=joining)["key"]


def play(url: str, key: str) -> Table:
    """Answer each decision that the feed brings, until the game is over."""
    headers = {"Authorization": f"Bearer {key}"}
    with connect(f"ws{url.removeprefix('http')}/live", additional_headers=headers) as feed:
        while True:
            message = json.loads(feed.recv())
            if message["type"] != "table":
                continue
            table: Table = message["table"]
            for line in message["lines"]:
                print(line["text"])
            if table["result"]:
                return table
            if not table["your_seats"]:
                sys.exit("This key holds no seat. Its link may have been replaced.")
            if table["legal_actions"]:
                move = {"position": table["position"], "actions": [choose(table)]}
                call(f"{url}/moves", key, move)


def main(link: str, name: str = "Example") -> None:
    """Play to the end, through any lost connection."""
    url, key = sit_down(link, name)
    while True:
        try:
            call(url, key)  # Ends the program with a message if the table is gone.
            print(play(url, key)["result"]["verdict"])
            return
        except (OSError, WebSocketException):
            time.sleep(1)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
