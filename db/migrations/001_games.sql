-- +goose Up
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    title   TEXT NOT NULL,
    summary TEXT NOT NULL,
    head    INTEGER NOT NULL,
    top     INTEGER NOT NULL,
    floor   INTEGER NOT NULL,
    played  INTEGER NOT NULL, -- Unix milliseconds
    deleted INTEGER,          -- Unix seconds
    company BLOB NOT NULL
) STRICT;

CREATE TABLE steps (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body   BLOB NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

CREATE TABLE parts (
    game TEXT NOT NULL,
    step INTEGER NOT NULL,
    name TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (game, step, name),
    FOREIGN KEY (game, step) REFERENCES steps ON DELETE CASCADE
) STRICT;

CREATE TABLE asides (
    id   INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    body BLOB NOT NULL
) STRICT;
CREATE INDEX asides_by_step ON asides (game, step);

CREATE TABLE used_forms (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    form TEXT NOT NULL,
    PRIMARY KEY (game, form)
) STRICT, WITHOUT ROWID;

CREATE TABLE links (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    role   TEXT NOT NULL,
    secret TEXT NOT NULL UNIQUE,
    PRIMARY KEY (game, role)
) STRICT, WITHOUT ROWID;

CREATE TABLE grants (
    seat   TEXT NOT NULL,
    device TEXT NOT NULL,
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    role   TEXT NOT NULL,
    PRIMARY KEY (seat, device)
) STRICT, WITHOUT ROWID;
CREATE INDEX grants_by_game ON grants (game);
