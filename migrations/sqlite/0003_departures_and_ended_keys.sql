-- The day of the player's last call, counted from 1970. NULL if none has been noted.
ALTER TABLE players ADD COLUMN seen_on INTEGER;

-- A key that has been replaced stays here, so that whoever still holds it can be told so.
ALTER TABLE aliases ADD COLUMN has_ended INTEGER NOT NULL DEFAULT 0;

DROP VIEW player_keys;
CREATE VIEW player_keys AS
    SELECT key_hash, player FROM aliases WHERE has_ended = 0 UNION ALL SELECT key_hash, epoch FROM players;

-- Merges and erasures that are being made a piece at a time. An erasure has no target.
CREATE TABLE departures (
    source INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    target INTEGER UNIQUE REFERENCES players,
    -- What is added to a game's place in the source's feed, to give its place in the target's.
    place_offset INTEGER NOT NULL,
    -- How many rows go at a time.
    piece INTEGER NOT NULL
) STRICT;
