-- Every caller gets every game, whichever release wrote it.
ALTER TABLE games DROP COLUMN first_version;

-- Recovery cookies and device links. Only the token can decrypt its key, and the token itself is never stored.
CREATE TABLE tokens (
    token_hash BYTEA PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- `recovery` or `link`.
    kind TEXT NOT NULL,
    encrypted_key BYTEA NOT NULL,
    -- Milliseconds since 1970.
    expires_at BIGINT NOT NULL
);

CREATE INDEX tokens_by_player ON tokens (player);

-- Counts the changes to a player's progress, so that a device can fetch only the rows that are new to it.
ALTER TABLE progress ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
CREATE INDEX progress_by_revision ON progress (player, revision);

-- The latest stamps of each player's progress, with the revision that each one names.
CREATE TABLE progress_stamps (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    stamp BIGINT NOT NULL,
    PRIMARY KEY (player, revision)
);

INSERT INTO progress_stamps SELECT epoch, 0, progress_stamp FROM players WHERE progress_stamp <> 0;

-- 1 while the game is over and one of its players has yet to see that.
ALTER TABLE rooms ADD COLUMN has_unseen_end BIGINT NOT NULL DEFAULT 0;
