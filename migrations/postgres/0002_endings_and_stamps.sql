-- Only for a game that did not end on the board.
ALTER TABLE games ADD COLUMN ending TEXT;
ALTER TABLE games ADD COLUMN result TEXT;
-- Only where the seats do not tell them.
ALTER TABLE games ADD COLUMN venue TEXT;
ALTER TABLE games ADD COLUMN side TEXT;
-- Callers at an earlier version than this are not given the game.
ALTER TABLE games ADD COLUMN first_version BIGINT NOT NULL DEFAULT 1;
-- Drawn for the write that last changed the row, and for the one before: see `Anchor`.
ALTER TABLE games ADD COLUMN stamp BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN earlier_stamp BIGINT;

-- The epoch of the player who was merged: NULL if the key had none, and 0 if version 1 did not note it.
ALTER TABLE aliases ADD COLUMN epoch BIGINT DEFAULT 0;
