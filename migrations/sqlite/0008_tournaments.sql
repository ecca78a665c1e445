CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    -- Increases with every change.
    revision INTEGER NOT NULL,
    host INTEGER REFERENCES players,
    -- The options, rounds and results, as JSON with a version of its own.
    state TEXT NOT NULL,
    -- `waiting`, `playing` or `over`.
    status TEXT NOT NULL,
    -- By the cluster clock: when the next round starts, a wait ends, or the tournament expires.
    due_at INTEGER NOT NULL,
    -- 1 between two rounds.
    is_ticking INTEGER NOT NULL,
    -- A hash of the address that created it. No server stores the hash's key.
    client INTEGER NOT NULL
) STRICT;

CREATE INDEX tournaments_by_host ON tournaments (host);
CREATE INDEX tournaments_by_time ON tournaments (due_at);
CREATE INDEX ticking_tournaments ON tournaments (is_ticking) WHERE is_ticking = 1;
CREATE INDEX open_tournaments_by_client ON tournaments (client) WHERE status <> 'over';

-- The players and their names are kept out of the state, so that a merge or an erasure can change them.
CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- The entrant's index in the state.
    entrant INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    name TEXT,
    PRIMARY KEY (tournament, entrant)
) STRICT;

CREATE INDEX entrants_by_player ON entrants (player);

ALTER TABLE rooms ADD COLUMN tournament TEXT;
CREATE INDEX rooms_by_tournament ON rooms (tournament) WHERE tournament IS NOT NULL;

-- A join code is the first seven hex digits of an id.
CREATE INDEX open_rooms_by_code ON rooms (substr(id, 1, 7)) WHERE is_open = 1;
CREATE INDEX open_tournaments_by_code ON tournaments (substr(id, 1, 7)) WHERE status <> 'over';

-- One row for each deadline that players are watching count down.
CREATE VIEW countdowns AS
    SELECT id FROM rooms WHERE is_ticking = 1 UNION ALL SELECT id FROM tournaments WHERE is_ticking = 1;
