-- The fewest steps in which a city of the story was escaped after an undo or a hint.
CREATE TABLE aided_escapes (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    city TEXT NOT NULL,
    steps INTEGER NOT NULL CHECK (steps BETWEEN 0 AND 1000000),
    PRIMARY KEY (player, city)
) STRICT;

-- The cities made in the editor.
CREATE TABLE own_cities (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    city TEXT NOT NULL
) STRICT;
