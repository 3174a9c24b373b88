package table

import (
	"context"

	"chamberlain/domain/game"
	"chamberlain/domain/secret"
	"chamberlain/domain/show"
)

// Battlemap returns a whole level without its secrets. It shows where the party has not been, so it is the GM's.
func (s Sitting) Battlemap(ctx context.Context, depth int) (m *secret.Battlemap, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		switch state := t.position.state; {
		case !t.seesSecrets(sitter):
			return ErrForbidden
		case state.Known[depth] == nil:
			return ErrNoMap
		default:
			m = show.Battlemap(state.Levels[depth], state.Chambers)
			return nil
		}
	})
	return m, err
}

// Vault returns the seat's adventure as [Sitting.Booklet] does, with its handouts' pictures by their hashes.
func (s Sitting) Vault(ctx context.Context) (*secret.Booklet, map[string][]byte, error) {
	b, err := s.illustrated(ctx)
	if err != nil {
		return nil, nil, err
	}
	return show.Booklet(game.Shelve(s.hall.content, b.Adventure, 0).State), b.Images, nil
}
