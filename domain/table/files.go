package table

import (
	"context"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/game"
	"chamberlain/domain/page"
	"chamberlain/domain/show"
)

// Files says what a seat can take out of the game, and whether it can bring anything in.
func (s Sitting) Files(ctx context.Context) (files page.Files, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		state, v := t.position.state, t.viewpoint(sitter)
		files = page.Files{
			Title: t.record.Title, Library: state.Library, GM: v.GM,
			Homebrew: v.GM && len(state.Written.Homebrew.Entries()) > 0,
			Handouts: show.Seat{}.Charted(state),
			Solo:     sitter.Role == Owner && state.Rules.AutoGM,
		}
		if v.GM {
			files.Keys = v.Charted(state)
		}
		return nil
	})
	return files, err
}

// Print returns a level to print or save: with its secrets and its key, or as the party knows it.
func (s Sitting) Print(ctx context.Context, depth int, secrets bool) (level page.Print, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		switch state := t.position.state; {
		case secrets && !t.seesSecrets(sitter):
			return ErrForbidden
		case !slices.Contains(show.Seat{Seat: game.Seat{GM: secrets}}.Charted(state), depth):
			return ErrNoMap
		case secrets:
			level.Key = show.Key(state, depth)
		default:
			level.Handout = show.KnownMap(state, depth)
		}
		return nil
	})
	return level, err
}

// Homebrew returns the game's title, and its homebrew as a YAML pack.
func (s Sitting) Homebrew(ctx context.Context) (title string, pack []byte, err error) {
	err = s.asGM(ctx, func(t *table, _ seat) error {
		title = t.record.Title
		pack, err = t.position.state.Written.Homebrew.YAML()
		return err
	})
	return title, pack, err
}

// Tables returns the tables that games are played from.
func (h *Hall) Tables() *content.Pack { return h.content }

// Tables returns the game's own. Its homebrew is a secret, so this is for the GM.
func (s Sitting) Tables(ctx context.Context) (tables *content.Pack, err error) {
	err = s.asGM(ctx, func(t *table, _ seat) error {
		tables = t.position.state.Content
		return nil
	})
	return tables, err
}
