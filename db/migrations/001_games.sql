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
    deleted INTEGER           -- Unix seconds
) STRICT, WITHOUT ROWID;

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
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    id   INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (game, id)
) STRICT;
CREATE INDEX asides_by_step ON asides (game, step);

CREATE TABLE used_forms (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    form TEXT NOT NULL,
    PRIMARY KEY (game, form)
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
    id    TEXT PRIMARY KEY,
    game  TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    role  TEXT NOT NULL,
    focus BLOB
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_game ON seats (game);

CREATE TABLE grants (
    seat   TEXT NOT NULL REFERENCES seats ON DELETE CASCADE,
    device TEXT NOT NULL,
    PRIMARY KEY (seat, device)
) STRICT, WITHOUT ROWID;
CREATE INDEX grants_by_device ON grants (device);
