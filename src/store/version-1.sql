CREATE TABLE profiles (
    id        TEXT PRIMARY KEY, -- a key in hex; for a guest at that screen, also "/" and their name
    name      TEXT NOT NULL DEFAULT '',
    card_back INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A match's total and not its rounds' gains, so writing it again credits nothing twice.
CREATE TABLE credits (
    profile    TEXT NOT NULL REFERENCES profiles,
    match      TEXT NOT NULL,
    experience INTEGER NOT NULL,
    PRIMARY KEY (profile, match)
) STRICT;

CREATE TABLE sets (
    id    INTEGER PRIMARY KEY,
    title TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE questions (
    set_id   INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
    place    INTEGER NOT NULL,
    question TEXT NOT NULL,
    answer   TEXT NOT NULL,
    also     TEXT NOT NULL, -- further true spellings, one a line
    wrong    TEXT NOT NULL, -- likewise
    seconds  INTEGER,
    PRIMARY KEY (set_id, place)
) STRICT, WITHOUT ROWID;
