-- +goose Up
-- A sideline is steps that were undone and then cut off. They keep their numbers, and can be brought back.
CREATE TABLE sidelines (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id   TEXT NOT NULL,
    fork INTEGER NOT NULL, -- the step that it follows
    body BLOB NOT NULL,
    PRIMARY KEY (game, id)
) STRICT;
CREATE INDEX sidelines_by_fork ON sidelines (game, fork);

CREATE TABLE sidelined_steps (
    game   TEXT NOT NULL,
    line   TEXT NOT NULL,
    number INTEGER NOT NULL,
    body   BLOB NOT NULL,
    PRIMARY KEY (game, line, number),
    FOREIGN KEY (game, line) REFERENCES sidelines ON DELETE CASCADE
) STRICT;

CREATE TABLE sidelined_parts (
    game TEXT NOT NULL,
    line TEXT NOT NULL,
    step INTEGER NOT NULL,
    name TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (game, line, step, name),
    FOREIGN KEY (game, line, step) REFERENCES sidelined_steps ON DELETE CASCADE
) STRICT;

CREATE TABLE pins (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id   TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (game, id)
) STRICT;
