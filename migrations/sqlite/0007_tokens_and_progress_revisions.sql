-- Every caller gets every game, whichever release wrote it.
ALTER TABLE games DROP COLUMN first_version;

-- Recovery cookies and device links. Only the token can decrypt its key, and the token itself is never stored.
CREATE TABLE tokens (
    token_hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- `recovery` or `link`.
    kind TEXT NOT NULL,
    encrypted_key BLOB NOT NULL,
    -- Milliseconds since 1970.
    expires_at INTEGER NOT NULL
) STRICT;

CREATE INDEX tokens_by_player ON tokens (player);

-- Counts the changes to a player's progress, so that a device can fetch only the rows that are new to it.
ALTER TABLE progress ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
CREATE INDEX progress_by_revision ON progress (player, revision);

-- The latest stamps of each player's progress, with the revision that each one names.
CREATE TABLE progress_stamps (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    PRIMARY KEY (player, revision)
) STRICT;

INSERT INTO progress_stamps SELECT epoch, 0, progress_stamp FROM players WHERE progress_stamp <> 0;

-- 1 while the game is over and one of its players has yet to see that.
ALTER TABLE rooms ADD COLUMN has_unseen_end INTEGER NOT NULL DEFAULT 0;

-- What is left to do before the files hold no bytes of an erased player.
CREATE TABLE cleanup (needs_vacuum INTEGER NOT NULL, needs_checkpoint INTEGER NOT NULL) STRICT;
INSERT INTO cleanup VALUES (0, 0);
