"""Every limit of the server. docs/hosting.md states them."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass
from time import monotonic

from starhall.locale import N_, _
from starhall.packs.formats import files
from starhall.records import record
from starhall.table.errors import UNKNOWN_WAIT, TooMany

MESSAGE_BYTES = 16 * 2**10
UPLOAD_BYTES = record.MOST_BYTES
UPLOAD_SECONDS = 30.0
UPLOADS_AT_ONCE = 3
PACK_BYTES = files.MOST_BYTES + 2**15
"""With room for the form round the files."""
PACK_GAMES = 100
RECORD_GAMES = 40
"""For the pack of an uploaded record, all in the record's own setup."""
PACK_PLAY_SECONDS = 5.0
UPLOAD_WAIT = 2 * PACK_PLAY_SECONDS
"""How long the upload that is being checked usually takes at most."""
PACKS = 200
OWN_PACKS_A_KEY = 20
OWN_PACKS = 500
"""Past this, only the server's host makes more."""
OWN_PACK_BYTES = 256 * 2**10
"""Of one revision as JSON, and also of all of a pack's drafts."""
REVISIONS = 500
DEVICES_A_PACK = 20
TRIAL_SECONDS = 8.0
EDITS_WAITING = 16
"""The changes, previews and completions of one address that wait for their turn."""
LAB_GAMES = 500
LAB_MOST_GAMES = 2000
LAB_RUNS = 12
"""Those that wait and the one that runs, among all of a server's processes."""
LAB_RUNS_AN_ADDRESS = 3
LAB_TURN_SECONDS = 600.0
"""A run is queued as if it came so much later for each that its address already has there."""
LAB_CPU_SECONDS = 600.0
LAB_SECONDS = 2700.0
"""After either, the second by the clock, a run ends with what its games show."""
LAB_PATIENCE = 3600.0
LAB_LEASE_SECONDS = 30.0
"""After so long without a sign of life from its server process, a run is begun again."""
LAB_STARTS = 2
CHAT_LETTERS = 500
CHAT_LINES = 200

UNFINISHED_TABLES = 20_000
SOCKETS = 12_000
SPECTATORS_A_TABLE = 50
SOCKETS_A_KEY = 10
DEVICES_A_SEAT = 20
CONNECTED_SECONDS = 12.0
"""How long a sign of life lasts. It outlasts a reload, and two beats of another process."""
AWAY_SECONDS = 120.0
UNSENT_MESSAGES = 500

BOT_SECONDS = 0.4
BOT_PATIENCE = 5.0
TABLES_WAITING_FOR_BOTS = 100

HINT_SECONDS = 1.0
HINTS_WAITING = 10
HINT_WAIT = 2 * HINT_SECONDS
"""Until the next waiting hint is done, if a turn of a review comes before it."""
REVIEWS_WAITING = 4
REVIEWS_KEPT = 50
COACH_PATIENCE = 30.0
REVIEW_PATIENCE = 120.0

DAY = 24 * 3600
MEMBERS = 5_000
PROFILE_NAME = 24
SHORTEST_PASSWORD = 10
LONGEST_PASSWORD = 200
HASHES_AT_ONCE = 2
HASHES_WAITING = 30
SESSIONS_A_PROFILE = 20
SESSION_SECONDS = 180 * DAY
"""Since the last use."""
SHARED_SESSION_SECONDS = DAY // 2
"""Since signing in."""
RECOVERY_SECONDS = DAY
INVITATIONS = 200
INVITATION_USES = 500
INVITATION_DAYS = 90

CLOCK_MINUTES = 180
CLOCK_INCREMENT = 600
CLOCK_DAYS = 14
START_SECONDS = 10.0
"""Not charged when the clocks start, while the pages open."""
WATCH_SECONDS = 3.0
"""Not charged for each turn that a player has to watch. So long does it take at the usual pace."""
MOST_WATCH_SECONDS = 15.0
RETURN_SECONDS = 60.0
"""What a player finds on a live clock after the seat was handed to a bot for being late."""
LOW_SECONDS = 60.0
LOW_SECONDS_OF_DAYS = 6 * 3600.0
ALARM_SECONDS = 30.0
"""The shortest wait that gets the notice of a time-out."""
UPTIME_BEAT_SECONDS = 3.0
STALL_SECONDS = 10.0
"""A process that has had no beat for so long was asleep, or cut off from the database."""

LISTINGS_A_MEMBER = 5
LISTING_SECONDS = 14 * DAY
"""Since the table was listed, or somebody last came or went."""
CHALLENGE_SECONDS = 3 * DAY
LIVE_CHALLENGE_SECONDS = 1800
CHALLENGES_TO_ONE = 3
CHALLENGES_A_MEMBER = 20
"""Made, and also got. Both limits count the open ones, and the last day's unaccepted ones."""
RATED_DAYS = 7
"""A turn, in a rated game for which no clock was chosen."""
PROVISIONAL_GAMES = 10

LOBBY_SWEEP_SECONDS = 10.0
TIDYING_SECONDS = 3600.0
NOTICE_SWEEP_SECONDS = 4.0
NOTICE_SECONDS = 20.0
"""How long a table waits for an absent person before they are told."""
REMINDER_SECONDS = 600.0
"""The same for one who saw that it was their turn, from when they left."""
IDLE_SECONDS = 3600.0
"""The same for one who has the table open."""
MAIL_DELAY_SECONDS = 300.0
"""After the push, so that those who answer that get no mail."""
NOTICE_LIFE_SECONDS = DAY
LEASE_SECONDS = 120.0
LOOKUP_SECONDS = 5.0
PUSH_SECONDS = 15.0
MAIL_SECONDS = 30.0
PUSHES_AT_ONCE = 16
MAILS_AT_ONCE = 2
FIRST_RETRY_SECONDS = 30.0
LAST_RETRY_SECONDS = 3600.0
FAILING_SECONDS = 14 * DAY
SUBSCRIPTIONS_A_HOLDER = 20
MAILED_LINK_SECONDS = DAY

CALLERS_KEPT = 20_000
TOO_MANY = N_("Too many {what} in a short time. Try again in {n} {n:second|seconds}.")


@dataclass(frozen=True)
class Rate:
    """A `burst` at once, and then so many a second."""

    what: str
    burst: int
    per_second: float


REQUESTS = Rate(N_("requests"), 600, 100)
MESSAGES = Rate(N_("messages"), 200, 50)
HISTORIES = Rate(N_("readings of a whole game"), 200, 10)
GALLERIES = Rate(N_("galleries and downloads of a pack"), 30, 1)
EDITS = Rate(N_("changes to a pack"), 120, 5)
PREVIEWS = Rate(N_("previews of a component"), 200, 15)
COMPLETIONS = Rate(N_("completions of an effect"), 200, 20)
PLAY_CHECKS = Rate(N_("checks and trials of a pack"), 10, 1 / 10)
LAB_REQUESTS = Rate(N_("runs of the lab"), 10, 1 / 60)
CHAT = Rate(N_("chat lines"), 10, 1)
HINTS = Rate(N_("hints"), 30, 1 / 2)
REVIEWS = Rate(N_("reviews"), 10, 1 / 60)
GUEST_TABLES = Rate(N_("new tables"), 20, 1 / 60)
EXPORTS = Rate(N_("exports of a profile"), 3, 1 / 600)
SUBSCRIBING = Rate(N_("new subscriptions"), 5, 1 / 60)
PUSHES = Rate(N_("notices"), 60, 1 / 10)

# These are counted in the database. The first refills slower than the second, so that one address
# cannot use up a name's tries.
GUESSES_BY_ONE = Rate(N_("wrong passwords"), 8, 1 / 900)
GUESSES_AT_A_NAME = Rate(N_("wrong passwords"), 30, 1 / 180)
GUESSES_FROM_AN_ADDRESS = Rate(N_("wrong passwords"), 50, 1 / 60)
NEW_PROFILES = Rate(N_("new profiles from this address"), 20, 1 / 600)
CONFIRMATIONS_BY_A_MEMBER = Rate(N_("e-mails to confirm an address"), 4, 4 / DAY)
CONFIRMATIONS_TO_A_MAILBOX = Rate(N_("e-mails to confirm an address"), 3, 1 / DAY)
CONFIRMATIONS_BY_THE_UNTRUSTED = Rate(N_("e-mails to confirm an address"), 30, 1 / 1800)
RECOVERY_REQUESTS = Rate(N_("requests for a recovery link"), 10, 1 / 600)
RECOVERY_MAILS = Rate(N_("recovery links"), 3, 2 / DAY)


class Meter:
    """Token buckets that hold each caller to a rate."""

    def __init__(self, rate: Rate) -> None:
        self.rate = rate
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, caller: Hashable = None) -> None:
        """Count one use, or refuse it."""
        now = monotonic()
        left, then = self._buckets.pop(caller, (self.rate.burst, now))
        left = min(self.rate.burst, left + (now - then) * self.rate.per_second)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > CALLERS_KEPT:
            self._buckets.popitem(last=False)
        if left < 1:
            refill = self.rate.per_second
            wait = math.ceil((1 - left) / refill) if refill else UNKNOWN_WAIT
            raise TooMany(_(TOO_MANY, what=_(self.rate.what), n=wait), wait)
