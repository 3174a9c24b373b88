package handlers

import (
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/labstack/echo/v4"
)

const (
	longestStall  = time.Minute // before a transfer that makes no progress is dropped
	downloadPiece = 32 << 10    // bytes that must be sent in that time
)

// A pace carries a file in either direction for as long as it keeps moving. The server's own
// deadlines are for a whole request, and suit only small ones.
type pace struct {
	io.ReadCloser // the request's body
	response      io.Writer
	control       *http.ResponseController
}

func paceOf(c echo.Context) pace {
	return pace{c.Request().Body, c.Response(), http.NewResponseController(c.Response().Writer)}
}

// renew moves both deadlines on. Not every writer has any to move.
func (p pace) renew() {
	deadline := time.Now().Add(longestStall)
	_ = p.control.SetReadDeadline(deadline)
	_ = p.control.SetWriteDeadline(deadline)
}

func (p pace) Read(into []byte) (int, error) {
	p.renew()
	return p.ReadCloser.Read(into)
}

func (p pace) Write(body []byte) (sent int, err error) {
	for piece := range slices.Chunk(body, downloadPiece) {
		p.renew()
		n, err := p.response.Write(piece)
		if sent += n; err != nil {
			return sent, err
		}
	}
	return sent, nil
}

// breakOff keeps the server from marking the end of an answer, so that a browser reports the download as failed.
func (p pace) breakOff() { _ = p.control.SetWriteDeadline(time.Unix(0, 0)) }
