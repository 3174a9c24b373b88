package handlers

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/exchange"
)

// The largest bodies, in kilobytes, all well above real use.
const (
	maxForm = 64
	maxFile = 4 << 10  // a homebrew file, which its preview sends back a third larger
	maxGame = 64 << 10 // an exported game
)

func previewing(c echo.Context) bool { return c.Path() == "/play/:seat/import" }

func bodyLimit(c echo.Context) int64 {
	switch {
	case c.Path() == "/games/import":
		return maxGame
	case previewing(c), c.Param("verb") == "import", c.Param("verb") == "save-homebrew":
		return maxFile
	}
	return maxForm
}

func tooLarge(c echo.Context) error {
	size := fmt.Sprintf("%d KB", maxForm)
	switch bodyLimit(c) {
	case maxFile:
		size = fmt.Sprintf("%d MB", exchange.MaxFile>>20) // the rest is room for its encoding
	case maxGame:
		size = fmt.Sprintf("%d MB", maxGame>>10)
	}
	return echo.NewHTTPError(http.StatusRequestEntityTooLarge, "That is larger than "+size+", so nothing was done.")
}

func limitBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, limit := c.Request(), bodyLimit(c)<<10
		// A preview reads up to the limit, and refuses on the page that the file came from.
		if r.ContentLength > limit && !previewing(c) {
			return tooLarge(c)
		}
		r.Body = http.MaxBytesReader(c.Response(), r.Body, limit)
		return next(c)
	}
}
