package handlers

import (
	"context"
	"slices"
	"sync"
)

// linesADevice is how many streams one browser's pages may hold. Over HTTP/1.1 it opens six
// connections to a server, and presses need the rest.
const linesADevice = 3

// A switchboard rations streams among the pages of each device.
type switchboard struct {
	mu    sync.Mutex
	lines []*line
}

type line struct {
	device, page string
	ctx          context.Context
	cut          context.CancelFunc
}

// connect gives a page a line, if its device has one to spare. The page's old line is cut, since a
// network that went silent leaves it open at this end only. The caller must hang up.
func (b *switchboard) connect(ctx context.Context, device, page string) (_ context.Context, hangUp func(), ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	others := 0
	for _, l := range b.lines {
		if l.device == device && l.page == page {
			l.cut()
		} else if l.device == device && l.ctx.Err() == nil {
			others++
		}
	}
	if others >= linesADevice {
		return nil, nil, false
	}
	own := &line{device: device, page: page}
	own.ctx, own.cut = context.WithCancel(ctx)
	b.lines = append(b.lines, own)
	return own.ctx, func() {
		own.cut()
		b.mu.Lock()
		defer b.mu.Unlock()
		b.lines = slices.DeleteFunc(b.lines, func(l *line) bool { return l == own })
	}, true
}
