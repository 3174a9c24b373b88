package table

import (
	"context"
	"time"

	"chamberlain/domain/scene"
)

// glanceLasts is how long a seat counts as connected after a glance. A page makes one every second.
const glanceLasts = 4 * time.Second

// Glance is [Sitting.Page] for a tab that has no [Watcher], and asks again and again instead. The
// digest changes when the page does.
func (s Sitting) Glance(ctx context.Context) (page scene.Page, digest string, err error) {
	err = s.at(ctx, func(t *table, sitter seat) error {
		t.noteGlance(sitter.ID)
		page = t.page(sitter)
		return nil
	})
	if err == nil {
		digest, err = digestOf(page)
	}
	return page, digest, err
}

func (t *table) noteGlance(seat string) {
	if fading := t.glancing[seat]; fading != nil {
		fading.Reset(glanceLasts)
		return
	}
	t.glancing[seat] = time.AfterFunc(glanceLasts, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.glancing, seat)
		t.notify("")
	})
	t.notify("")
}
