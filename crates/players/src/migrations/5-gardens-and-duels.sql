-- The shortest way that a player has found through each garden of Snake.
CREATE TABLE snake_gardens (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    garden INTEGER NOT NULL,
    speed TEXT NOT NULL,
    headings TEXT NOT NULL,
    PRIMARY KEY (player, garden)
) STRICT;

-- A row for each player in each finished match of Snake.
CREATE TABLE snake_duels (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    played_at INTEGER NOT NULL,
    has_won INTEGER NOT NULL,
    -- The match as JSON: its options, seats, names, tally and replay.
    duel TEXT NOT NULL,
    PRIMARY KEY (player, key)
) STRICT;
