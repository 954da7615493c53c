-- Moments are milliseconds since 1970, and dates are numbers such as 20131224.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- What every spelling of the name has in common.
    folded TEXT NOT NULL UNIQUE,
    avatar TEXT NOT NULL,
    -- Whoever has the highest is playing.
    turn INTEGER NOT NULL DEFAULT 0,
    -- The tier of Apocalipsis last chosen.
    tier TEXT NOT NULL DEFAULT ''
) STRICT;

-- Names given up by renaming or merging, which open windows and saved games may still use.
CREATE TABLE former_names (
    folded TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;

-- The files of earlier releases that have been taken in.
CREATE TABLE earlier_files (name TEXT PRIMARY KEY) STRICT;

-- Finished games of Damas. The names are those that they were played under.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    game_id TEXT,
    ended_at INTEGER NOT NULL,
    date INTEGER CHECK (date BETWEEN 0 AND 99991231),
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    computer TEXT CHECK (computer IN ('black', 'white')),
    level INTEGER CHECK (level BETWEEN 1 AND 8),
    -- Null for a draw.
    winner TEXT CHECK (winner IN ('black', 'white')),
    milliseconds INTEGER NOT NULL CHECK (milliseconds >= 0),
    moves INTEGER NOT NULL CHECK (moves BETWEEN 0 AND 1000000),
    occasion TEXT NOT NULL,
    has_notes INTEGER NOT NULL CHECK (has_notes IN (0, 1))
) STRICT;
CREATE INDEX games_by_id ON games (game_id);

-- Apart from the games, so that listing them reads no moves.
CREATE TABLE game_texts (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    pdn TEXT NOT NULL
) STRICT;

-- A game in a player's history. It repeats what a rating needs, so that a page reads one range.
CREATE TABLE seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    -- Null if the player only had the game on their board.
    side TEXT CHECK (side IN ('black', 'white')),
    -- Null as well if the game was not begun from the usual position with Play.
    score TEXT CHECK (score IN ('won', 'drawn', 'lost')),
    level INTEGER CHECK (level BETWEEN 1 AND 8),
    -- The opponent's at the time. Null if the game is not rated.
    rating REAL CHECK (rating BETWEEN -10000 AND 10000),
    deviation REAL CHECK (deviation BETWEEN 0 AND 1000),
    PRIMARY KEY (player, ended_at, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_game ON seats (game, side);
CREATE INDEX seats_by_result ON seats (player, level, score);

-- The wins that count for the best times.
CREATE TABLE wins (
    id INTEGER PRIMARY KEY,
    game_id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    milliseconds INTEGER NOT NULL CHECK (milliseconds >= 0),
    used_undo INTEGER NOT NULL CHECK (used_undo IN (0, 1)),
    used_hint INTEGER NOT NULL CHECK (used_hint IN (0, 1)),
    opponent TEXT,
    level INTEGER CHECK (level BETWEEN 1 AND 8),
    CHECK ((opponent IS NULL) != (level IS NULL))
) STRICT;
CREATE INDEX wins_by_player ON wins (player, milliseconds);

CREATE TABLE unfinished_games (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    game_id TEXT,
    changed_at INTEGER NOT NULL,
    pdn TEXT NOT NULL,
    steps INTEGER NOT NULL CHECK (steps BETWEEN 0 AND 1000000),
    is_saved INTEGER NOT NULL CHECK (is_saved IN (0, 1)),
    black INTEGER REFERENCES players ON DELETE SET NULL,
    white INTEGER REFERENCES players ON DELETE SET NULL,
    -- Whose window it was in.
    keeper INTEGER REFERENCES players ON DELETE SET NULL,
    -- The process that has it on a board.
    process TEXT
) STRICT;

-- The FEN of each solved puzzle or problem, and the id of each finished lesson.
CREATE TABLE solved (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    PRIMARY KEY (player, exercise)
) STRICT;

-- Who has installed Apocalipsis.
CREATE TABLE installation (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    country TEXT NOT NULL,
    email TEXT NOT NULL
) STRICT;

-- The cities escaped, such as campaign-3, with the fewest unaided steps if there was such an escape.
CREATE TABLE escapes (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    city TEXT NOT NULL,
    steps INTEGER CHECK (steps BETWEEN 0 AND 1000000),
    PRIMARY KEY (player, city)
) STRICT;

CREATE TABLE helped_cities (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    city TEXT NOT NULL,
    UNIQUE (player, city)
) STRICT;

CREATE TABLE unfinished_cities (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    origin TEXT NOT NULL,
    city TEXT NOT NULL,
    keys TEXT NOT NULL,
    is_practice INTEGER NOT NULL CHECK (is_practice IN (0, 1)),
    UNIQUE (player, origin)
) STRICT;

CREATE TABLE snake_games (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    played_at INTEGER NOT NULL,
    seats TEXT NOT NULL,
    field TEXT NOT NULL,
    speed TEXT NOT NULL,
    obstacles TEXT NOT NULL,
    -- 0 in a duel.
    score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1000000),
    -- The replay, while it is kept. The seed is text because it has 64 bits and no sign.
    seed TEXT,
    headings TEXT
) STRICT;
CREATE INDEX snake_games_by_player ON snake_games (player, played_at);
