package webtest

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// The events of a stream. One that has ended in good order gives End.
const (
	Refresh = "event: refresh\ndata: changed\n\n"
	Gone    = "event: gone\ndata: gone\n\n"
	End     = ""
)

// A Stream is a page's open stream of events.
type Stream struct {
	t    testing.TB
	body *bufio.Reader
}

// Listen opens the page's stream, and reads the refresh that it starts with.
func (c *Client) Listen() Stream {
	c.T.Helper()
	ctx, hangUp := context.WithTimeout(c.T.Context(), 2*time.Minute) // only a failing test waits this long
	c.T.Cleanup(hangUp)
	path := c.Page.Find("#live").AttrOr("hx-sse:connect", "")
	response, err := c.Begin(ctx, http.MethodGet, path, nil) //nolint:bodyclose // hanging up closes it
	c.check(err)
	s := Stream{c.T, bufio.NewReader(response.Body)}
	s.Want(Refresh)
	return s
}

func (s Stream) next() (event string) {
	s.t.Helper()
	for !strings.HasSuffix(event, "\n\n") {
		line, err := s.body.ReadString('\n')
		if event = strings.TrimPrefix(event+line, ": still here\n\n"); err == io.EOF {
			break
		} else if err != nil {
			s.t.Fatalf("the stream broke after %q: %v", event, err)
		}
	}
	return event
}

// Want checks the next events, passing over heartbeats.
func (s Stream) Want(events ...string) {
	s.t.Helper()
	for _, event := range events {
		if got := s.next(); got != event {
			s.t.Errorf("the stream's next event is %q, want %q", got, event)
		}
	}
}
