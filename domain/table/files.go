package table

import (
	"context"
	"slices"

	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// Files says what a seat can take out of the game, and whether it can bring anything in.
func (s Sitting) Files(ctx context.Context) (files scene.Files, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		state, v := t.position.state, t.viewpoint(sitter)
		files = scene.Files{
			Title: t.record.Title, GM: v.GM, Homebrew: v.GM && state.Homebrew != nil, Handouts: show.Seat{}.Charted(state),
			Solo: sitter.Role == Owner && state.Rules.AutoGM,
		}
		if v.GM {
			files.Keys = v.Charted(state)
		}
		return nil
	})
	return files, err
}

// Sheet returns a level to print or save: with its secrets and its key, or as the party knows it.
func (s Sitting) Sheet(ctx context.Context, depth int, secrets bool) (sheet scene.Sheet, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		state, reader := t.position.state, show.Seat{Seat: game.Seat{GM: secrets}}
		if secrets && !t.seesSecrets(sitter) {
			return ErrForbidden
		}
		if !slices.Contains(reader.Charted(state), depth) {
			return ErrNoMap
		}
		if secrets {
			sheet = show.Key(state, depth)
		} else {
			sheet = show.Handout(state, depth)
		}
		return nil
	})
	return sheet, err
}

// Homebrew returns the game's title, and its homebrew as a YAML pack.
func (s Sitting) Homebrew(ctx context.Context) (title string, pack []byte, err error) {
	err = s.asGM(ctx, func(t *table, _ seat) error {
		title = t.record.Title
		pack, err = t.position.state.OwnRows().YAML()
		return err
	})
	return title, pack, err
}
