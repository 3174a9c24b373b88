package table

import (
	"context"

	"chamberlain/domain/command"
)

// Rename gives the game a new title.
func (s Sitting) Rename(ctx context.Context, title string) error {
	title, err := command.New("", "title", title).Name("title")
	if err != nil {
		return err
	}
	return s.amend(ctx, func(r *Record) { r.Title = title })
}

// SetDeleted deletes the game, or restores one that the store has not yet purged.
func (s Sitting) SetDeleted(ctx context.Context, deleted bool) error {
	return s.amend(ctx, func(r *Record) { r.Deleted = deleted })
}

// amend changes a game's record without opening the game, which may be one that cannot be opened.
func (s Sitting) amend(ctx context.Context, change func(*Record)) error {
	t := s.hall.take(s.game)
	defer s.hall.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	record, err := t.store.Record(ctx, s.game)
	if err != nil {
		return err
	}
	change(&record)
	if err := t.store.Save(context.WithoutCancel(ctx), Change{Record: record}); err != nil {
		return &SaveError{err}
	}
	t.record = record
	return nil
}
