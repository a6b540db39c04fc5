-- Version 2.

CREATE TABLE results (
    match   TEXT NOT NULL,
    profile TEXT NOT NULL, -- the owner of the screen that saw the end
    game    TEXT NOT NULL,
    winners TEXT NOT NULL, -- their names, one a line
    has_won INTEGER,       -- null for a match that was only watched
    PRIMARY KEY (match, profile)
) STRICT;
