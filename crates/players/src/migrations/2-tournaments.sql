CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    has_huff INTEGER NOT NULL CHECK (has_huff IN (0, 1))
) STRICT;

-- An entrant whose player is deleted keeps their place, under the name that they entered with.
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number BETWEEN 0 AND 15),
    player INTEGER REFERENCES players ON DELETE SET NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT;

CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL CHECK (round BETWEEN 0 AND 14),
    -- The entrants' numbers.
    black INTEGER NOT NULL CHECK (black BETWEEN 0 AND 15),
    white INTEGER NOT NULL CHECK (white BETWEEN 0 AND 15),
    -- The GameId of its game.
    game_id TEXT NOT NULL UNIQUE,
    result TEXT CHECK (result IN ('black', 'draw', 'white')),
    PRIMARY KEY (tournament, round, black)
) STRICT;
