"""The fields that a game's saved form, search key or audit leaves out on purpose.

A name may end in `*`. Nothing excuses a field from being cloned, or from coming back from a save
with the value that it had.
"""

ENGINE = {"audit": "uses.*"}

LEFT_OUT = {
    "cosmic-run": {
        # It never changes.
        "save": "planets.number",
        "key": """
            planets.number active players.points turn.loose turn.takers turn.used
            discards kept retired planets.tokens players.tokens spare_tokens
            turn.buried turn.closed turn.extra_die turn.forcefield turn.gifted turn.given
            turn.helping turn.keep_set turn.may_reroll turn.resolved turn.taken ChooseFace.reach
        """,
        "audit": """
            kept planets.scored players.points players.tool players.vp
            turn.buried turn.closed turn.extra_die turn.faces turn.forcefield turn.gifted turn.given
            turn.helping turn.keep_set turn.loose turn.may_reroll turn.places turn.resolved
            turn.steered turn.taken turn.takers turn.used turn.warped
        """,
    },
    "cosmos": {
        # A seat never changes, and traits are added up again from the cards.
        # Only a pack whose cards need notes has any.
        "save": "players.seat players.traits.* players.notes players.cargo",
        "key": """
            players.seat players.traits.* players.has_satellite players.layers players.locked
            active bag market.deck reacted Pay.cause Pay.needs
            Deposit.source Enact.source Extend.source Launch.source NextRound.source Open.source
            React.source Stellar.source TakeTop.source Translate.source
        """,
        "audit": """
            players.seat players.traits.* players.crown players.has_satellite players.layers
            action active asked bonuses event events extra held may_buy microbes offers playing
            players.microbe players.notes reacted recalled spent stretch
        """,
    },
    "crafting-the-cosmos": {
        # The second line is in the key only where a pack's cards read it.
        "key": """
            first life_values past_goals played round React.slot
            deeds latest locked players.counters spot
        """,
        "audit": """
            active life_values players.galaxy.proto players.galaxy.stable players.points round
            locked tray.life tray.stars
        """,
    },
    "how-to-save-a-world": {
        # A seat never changes. Only a pack whose cards need them has marks or a turn's memory.
        "save": "players.seat marks",
        "key": """
            players.seat active aside dropped open phase pivotal taken trashed tray upcoming
            Buy.first CloseUpgrade.free CloseUpgrade.source CloseWork.reached CloseWork.source
            Deliver.source EndTurn.follow_up Research.first shifts
            marks memory revealed stores tallies
        """,
        "audit": """
            players.seat players.active players.baselines players.effect_vp players.leader_vp
            players.passed players.spent players.stock
            active fresh occurred phase pivotal records shifts standing taken tiles tray
            marks memory revealed
        """,
    },
}
"""By game and duty. What a key or an audit should cover is a judgement, so a game that is not
named here answers only for its clones, its saves and its secrets.

A search takes two positions with one key for the same. The key already holds the turn's number, the
seat to act and its legal actions, so it can do without a field that follows from these or from
other fields, and without one whose difference is not worth a second look. An audit counts
components and checks caps, and has nothing to hold a flag or a free number against.
"""
