PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    avatar TEXT NOT NULL,
    turn INTEGER NOT NULL DEFAULT 0,
    tier TEXT NOT NULL DEFAULT ''
) STRICT;
INSERT INTO players VALUES(1,'Ana','ana','macaw',0,'');
INSERT INTO players VALUES(2,'Rival','rival','jaguar',0,'');
INSERT INTO players VALUES(3,'Beto','beto','capybara',0,'');
INSERT INTO players VALUES(4,'Eva','eva','frog',0,'');
CREATE TABLE former_names (
    folded TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;
CREATE TABLE earlier_files (name TEXT PRIMARY KEY) STRICT;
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
    winner TEXT CHECK (winner IN ('black', 'white')),
    milliseconds INTEGER NOT NULL CHECK (milliseconds >= 0),
    moves INTEGER NOT NULL CHECK (moves BETWEEN 0 AND 1000000),
    occasion TEXT NOT NULL,
    has_notes INTEGER NOT NULL CHECK (has_notes IN (0, 1))
) STRICT;
INSERT INTO games VALUES(1,'d5352410-8acc-49f2-8002-d506075d2992','6f04d8c7-5c5d-4630-a809-03fd137c482e',1798568359431,20260102,'Ana','Rival',NULL,NULL,'black',0,13,'',0);
CREATE TABLE game_texts (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    pdn TEXT NOT NULL
) STRICT;
INSERT INTO game_texts VALUES(1,replace('[Black "Ana"]\n[White "Rival"]\n[Result "1-0"]\n[GameType "21"]\n[Termination "no pieces"]\n[DamVersion "2"]\n[GameId "6f04d8c7-5c5d-4630-a809-03fd137c482e"]\n[Elapsed "0.000"]\n[Assisted "no"]\n[Helped "no"]\n[CaptureRule "compulsory"]\n\n1. 11-16 22-18 2. 7-11 26-22 3. 16-20 22-17 4. 9-13 31-26 5. 13x22x31 30-26\n6. 31x22x15 24-19 7. 15x24x31 23-19 8. 5-9 28-24 9. 20x27 32x23 10. 9-14 19-15\n11. 10x19x26 21-17 12. 14x21x30 29-25 13. 30x21 *\n','\n',char(10)));
CREATE TABLE seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side TEXT CHECK (side IN ('black', 'white')),
    score TEXT CHECK (score IN ('won', 'drawn', 'lost')),
    level INTEGER CHECK (level BETWEEN 1 AND 8),
    rating REAL CHECK (rating BETWEEN -10000 AND 10000),
    deviation REAL CHECK (deviation BETWEEN 0 AND 1000),
    PRIMARY KEY (player, ended_at, game)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,1798568359431,1,'black','won',NULL,800.0,250.0);
INSERT INTO seats VALUES(2,1798568359431,1,'white','lost',NULL,800.0,250.0);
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
INSERT INTO wins VALUES(1,'6f04d8c7-5c5d-4630-a809-03fd137c482e',1,0,0,0,'Rival',NULL);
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
    keeper INTEGER REFERENCES players ON DELETE SET NULL,
    process TEXT
) STRICT;
INSERT INTO unfinished_games VALUES(1,'4cc117ad-dde4-4c00-be82-999958b58216','b0db61ab-a589-4432-8f16-d9b8ac629fd0',1798568359431,replace('[Black "Ana"]\n[White "Rival"]\n[Result "*"]\n[GameType "21"]\n[DamVersion "2"]\n[GameId "b0db61ab-a589-4432-8f16-d9b8ac629fd0"]\n[Elapsed "0.000"]\n[Assisted "no"]\n[Helped "no"]\n[CaptureRule "compulsory"]\n\n1. 11-15 *\n','\n',char(10)),1,0,1,2,1,NULL);
CREATE TABLE solved (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    PRIMARY KEY (player, exercise)
) STRICT;
INSERT INTO solved VALUES(1,'W:W21,23,24,27,32:B1,10,14,18,20');
INSERT INTO solved VALUES(1,'B:W8,18,20,23,26:B9,14,16,17,21');
CREATE TABLE installation (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    country TEXT NOT NULL,
    email TEXT NOT NULL
) STRICT;
CREATE TABLE escapes (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    city TEXT NOT NULL,
    steps INTEGER CHECK (steps BETWEEN 0 AND 1000000),
    PRIMARY KEY (player, city)
) STRICT;
INSERT INTO escapes VALUES(1,'campaign-1',12);
INSERT INTO escapes VALUES(1,'campaign-2',15);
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
    score INTEGER NOT NULL CHECK (score BETWEEN 0 AND 1000000),
    seed TEXT,
    headings TEXT
) STRICT;
INSERT INTO snake_games VALUES(1,'4bd32f52-cb05-4dad-b98f-a9b165242249',1,1798568359431,'alone','medium','calm','few',20,'18446744073709551613','UURRUUUULLDRRRRDD');
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    has_huff INTEGER NOT NULL CHECK (has_huff IN (0, 1))
) STRICT;
INSERT INTO tournaments VALUES(1,'dee40a93-2b95-4d9f-a7c4-302754a01367','Copa',1);
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number BETWEEN 0 AND 15),
    player INTEGER REFERENCES players ON DELETE SET NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT;
INSERT INTO entrants VALUES(1,0,1,'Ana');
INSERT INTO entrants VALUES(1,1,3,'Beto');
INSERT INTO entrants VALUES(1,2,4,'Eva');
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL CHECK (round BETWEEN 0 AND 14),
    black INTEGER NOT NULL CHECK (black BETWEEN 0 AND 15),
    white INTEGER NOT NULL CHECK (white BETWEEN 0 AND 15),
    game_id TEXT NOT NULL UNIQUE,
    result TEXT CHECK (result IN ('black', 'draw', 'white')),
    PRIMARY KEY (tournament, round, black)
) STRICT;
INSERT INTO pairings VALUES(1,0,1,2,'ab1c260c-e8c6-4d7d-8346-6f6580b71d6b',NULL);
INSERT INTO pairings VALUES(1,1,0,1,'916370e7-8da3-4fa6-95a0-f1324929230c',NULL);
INSERT INTO pairings VALUES(1,2,2,0,'a3c2ac45-a393-4d81-aa95-0787cba5e340',NULL);
CREATE INDEX games_by_id ON games (game_id);
CREATE INDEX seats_by_game ON seats (game, side);
CREATE INDEX seats_by_result ON seats (player, level, score);
CREATE INDEX wins_by_player ON wins (player, milliseconds);
CREATE INDEX snake_games_by_player ON snake_games (player, played_at);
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
INSERT INTO mistakes VALUES(1,1,'B:W22:B14','14-18','14-17','hanging',2,739983);
COMMIT;
PRAGMA user_version = 3;
