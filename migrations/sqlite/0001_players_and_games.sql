CREATE TABLE players (
    -- Drawn at random, so that a player who is deleted and comes back has another.
    epoch INTEGER PRIMARY KEY,
    key_hash BLOB NOT NULL UNIQUE,
    opponent TEXT,
    -- The place of the latest change in this player's feed.
    feed_end INTEGER NOT NULL DEFAULT 0,
    game_count INTEGER NOT NULL DEFAULT 0,
    deleted_count INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The keys of players who have been merged into another.
CREATE TABLE aliases (
    key_hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;

CREATE INDEX aliases_by_player ON aliases (player);

CREATE VIEW player_keys AS
    SELECT key_hash, player FROM aliases UNION ALL SELECT key_hash, epoch FROM players;

-- A deleted game keeps its row, with everything after `place` set to NULL.
CREATE TABLE games (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    id TEXT NOT NULL,
    place INTEGER NOT NULL,
    moves TEXT,
    red TEXT,
    yellow TEXT,
    -- Milliseconds since 1970.
    started_at INTEGER,
    finished_at INTEGER,
    assisted INTEGER,
    set_up INTEGER,
    PRIMARY KEY (player, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX games_by_time ON games (player, finished_at, id);
CREATE INDEX games_by_place ON games (player, place);

-- Written to find out whether a disk that refused a write takes one again.
CREATE TABLE write_probe (count INTEGER NOT NULL) STRICT;
INSERT INTO write_probe VALUES (0);
