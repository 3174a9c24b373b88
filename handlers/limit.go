package handlers

import (
	"fmt"
	"math"
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
)

// A bodyLimit is the most that a request may send, in bytes.
type bodyLimit struct {
	sent int64
	held int64 // what a person is told, which leaves room for the encoding
}

// The limits, all well above real use.
var (
	formLimit = bodyLimit{sent: 64 << 10, held: 64 << 10}
	rowLimit  = bodyLimit{sent: 4 * exchange.MaxFile, held: exchange.MaxFile}
	fileLimit = bodyLimit{sent: 3 * content.MaxPack / 2, held: content.MaxPack} // a preview sends it back a third larger
	gameLimit = bodyLimit{sent: math.MaxInt64}                                  // a game can be of any size
)

func previewing(c echo.Context) bool { return c.Path() == "/play/:seat/import" }

func limitOf(c echo.Context) bodyLimit {
	switch {
	case c.Path() == "/games/import":
		return gameLimit
	case previewing(c), c.Param("verb") == "import":
		return fileLimit
	case c.Param("verb") == "save-homebrew":
		return rowLimit
	}
	return formLimit
}

func tooLarge(c echo.Context) error {
	held := limitOf(c).held
	size := fmt.Sprintf("%d KB", held>>10)
	if held >= 1<<20 {
		size = fmt.Sprintf("%d MB", held>>20)
	}
	return echo.NewHTTPError(http.StatusRequestEntityTooLarge, "That is larger than "+size+", so nothing was done.")
}

func limitBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, limit := c.Request(), limitOf(c)
		// A preview reads up to the limit, and refuses on the page that the file came from.
		if r.ContentLength > limit.sent && !previewing(c) {
			return tooLarge(c)
		}
		if limit == fileLimit || limit == gameLimit {
			r.Body = paceOf(c)
		}
		r.Body = http.MaxBytesReader(c.Response(), r.Body, limit.sent)
		return next(c)
	}
}
