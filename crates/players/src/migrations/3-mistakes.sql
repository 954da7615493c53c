-- A player's clear mistakes in Damas, which come back as puzzles.
CREATE TABLE mistakes (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    better TEXT NOT NULL,
    kind TEXT NOT NULL,
    -- How many times in a row it has been solved when due.
    streak INTEGER NOT NULL CHECK (streak BETWEEN 0 AND 5),
    -- The day on which that last changed, counted from the start of the calendar.
    day INTEGER NOT NULL CHECK (day BETWEEN 0 AND 4294967295),
    UNIQUE (player, position)
) STRICT;
