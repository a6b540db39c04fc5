CREATE TABLE results (
    match   TEXT NOT NULL,
    profile TEXT NOT NULL, -- the owner of the screen that saw the end
    game    TEXT NOT NULL,
    winners TEXT NOT NULL, -- their names, one a line
    has_won INTEGER,       -- null for a match that was only watched
    PRIMARY KEY (match, profile)
) STRICT;

ALTER TABLE questions ADD COLUMN explanation TEXT NOT NULL DEFAULT '';
-- Why it cannot be played until it is mended in the editor; null if it can.
ALTER TABLE questions ADD COLUMN skipped TEXT;

-- Whole, since the set may have been someone else's.
CREATE TABLE missed (
    profile     TEXT NOT NULL,
    question    TEXT NOT NULL,
    answer      TEXT NOT NULL,
    explanation TEXT NOT NULL,
    UNIQUE (profile, question, answer)
) STRICT;
