-- `yellow` if the side that began is shown in that colour.
ALTER TABLE games ADD COLUMN first_color TEXT;
