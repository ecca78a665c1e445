-- Drawn anew whenever the player's progress changes, and 0 while there is none.
ALTER TABLE players ADD COLUMN progress_stamp BIGINT NOT NULL DEFAULT 0;

-- Lessons, puzzles and practice. Each effort is JSON, as in the server functions.
CREATE TABLE progress (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT COLLATE "C" NOT NULL,
    effort TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
