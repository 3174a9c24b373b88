package table

import (
	"context"

	"chamberlain/domain/content"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

// Reference searches the tables that games are played from.
func (h *Hall) Reference(query string) []scene.Section { return show.Reference(h.content, query) }

// Reference searches the game's own tables. Its homebrew is a secret, so this is for the GM.
func (s Sitting) Reference(ctx context.Context, query string) ([]scene.Section, error) {
	var tables *content.Pack
	err := s.asGM(ctx, func(t *table, _ seat) error {
		tables = t.position.state.Content
		return nil
	})
	if err != nil {
		return nil, err
	}
	return show.Reference(tables, query), nil
}
