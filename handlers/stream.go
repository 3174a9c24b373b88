package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
)

const (
	heartbeat    = time.Second      // a page that misses one looks for itself
	writeTimeout = 10 * time.Second // before a client that has stopped reading is dropped
)

// stream tells a page when to refresh: on connecting, and whenever what its seat sees has changed.
func (s *server) stream(c echo.Context, sitting table.Sitting) error {
	ctx, page, tab := c.Request().Context(), refuse.Clip(c.QueryParam("tab")), tabOf(c)
	if tab != "" { // one of our own pages, which can do without
		line, hangUp, connected := s.lines.connect(ctx, s.device(c).ID, page)
		if !connected {
			return c.NoContent(http.StatusNoContent)
		}
		defer hangUp()
		ctx = line
	}
	watcher, err := sitting.Watch(ctx, cmp.Or(tab, page))
	if err != nil {
		return err
	}
	defer watcher.Close()

	w := c.Response()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	control := http.NewResponseController(w.Writer)
	send := func(message string) bool {
		// The server's own deadlines are for ordinary requests. Not every writer has any to lift.
		_ = control.SetReadDeadline(time.Time{})
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		_, err := io.WriteString(w, message)
		return err == nil && control.Flush() == nil
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for open := true; open; {
		select {
		case <-ctx.Done():
			return nil
		case <-s.Closing:
			return nil
		case <-beat.C:
			open = send(": still here\n\n")
		case <-watcher.Stirred():
			changed, err := watcher.Changed()
			if errors.Is(err, table.ErrNotFound) {
				send("event: gone\ndata: gone\n\n")
				return nil
			} else if err != nil {
				return err
			}
			open = !changed || send("event: refresh\ndata: changed\n\n")
		}
	}
	return nil
}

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
