-- The other player's name, in a game by link.
ALTER TABLE games ADD COLUMN friend TEXT;

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    -- Goes up with every change.
    revision INTEGER NOT NULL,
    -- Who has each seat. They stand apart from the state, for a merge or an erasure to change.
    red INTEGER REFERENCES players,
    red_name TEXT,
    yellow INTEGER REFERENCES players,
    yellow_name TEXT,
    -- The rest of the room, as JSON with a version of its own.
    state TEXT NOT NULL,
    -- By the referee's time: when a clock runs out, or the room expires.
    due_at INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    is_ticking INTEGER NOT NULL,
    -- Stands for the client that made it. It is a hash whose key no server stores.
    client INTEGER NOT NULL
) STRICT;

CREATE INDEX rooms_by_red ON rooms (red);
CREATE INDEX rooms_by_yellow ON rooms (yellow);
CREATE INDEX rooms_by_time ON rooms (due_at);
CREATE INDEX rooms_that_tick ON rooms (is_ticking) WHERE is_ticking = 1;
CREATE INDEX open_rooms_by_client ON rooms (client) WHERE is_open = 1;

-- The time that games go by, which stands still while no server is serving. Both are in milliseconds.
CREATE TABLE referee (
    elapsed INTEGER NOT NULL,
    -- When that was last brought up to date, since 1970.
    wall INTEGER NOT NULL
) STRICT;
INSERT INTO referee VALUES (0, 0);
