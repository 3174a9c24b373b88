-- +goose Up
CREATE TABLE pictures (
    hash TEXT PRIMARY KEY,
    body BLOB NOT NULL
) STRICT;

-- A game holds every picture that any of its steps has shown, so that undo can bring one back.
CREATE TABLE holdings (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    hash TEXT NOT NULL REFERENCES pictures,
    PRIMARY KEY (game, hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX holdings_by_hash ON holdings (hash);

-- +goose StatementBegin
CREATE TRIGGER drop_unheld_picture AFTER DELETE ON holdings
WHEN NOT EXISTS (SELECT 1 FROM holdings WHERE hash = old.hash)
BEGIN
    DELETE FROM pictures WHERE hash = old.hash;
END;
-- +goose StatementEnd
