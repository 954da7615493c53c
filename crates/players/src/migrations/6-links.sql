-- What an unfinished game needs to find the other computer again, and to go on with it.
CREATE TABLE links (
    game INTEGER PRIMARY KEY REFERENCES unfinished_games ON DELETE CASCADE,
    -- JSON, which docs/en/formats.md describes. It holds a secret, so it is never exported.
    link TEXT NOT NULL
) STRICT;
