CREATE TABLE players (
    -- Drawn at random, so that a player who is deleted and comes back has another.
    epoch BIGINT PRIMARY KEY,
    key_hash BYTEA NOT NULL UNIQUE,
    opponent TEXT,
    -- The place of the latest change in this player's feed.
    feed_end BIGINT NOT NULL DEFAULT 0,
    game_count BIGINT NOT NULL DEFAULT 0,
    deleted_count BIGINT NOT NULL DEFAULT 0
);

-- The keys of players who have been merged into another.
CREATE TABLE aliases (
    key_hash BYTEA PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);

CREATE INDEX aliases_by_player ON aliases (player);

CREATE VIEW player_keys AS
    SELECT key_hash, player FROM aliases UNION ALL SELECT key_hash, epoch FROM players;

-- A deleted game keeps its row, with everything after `place` set to NULL.
CREATE TABLE games (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    id TEXT COLLATE "C" NOT NULL,
    place BIGINT NOT NULL,
    moves TEXT,
    red TEXT,
    yellow TEXT,
    -- Milliseconds since 1970.
    started_at BIGINT,
    finished_at BIGINT,
    assisted BIGINT,
    set_up BIGINT,
    PRIMARY KEY (player, id)
);

CREATE INDEX games_by_time ON games (player, finished_at, id);
CREATE INDEX games_by_place ON games (player, place);

-- Written to find out whether a disk that refused a write takes one again.
CREATE TABLE write_probe (count BIGINT NOT NULL);
INSERT INTO write_probe VALUES (0);
