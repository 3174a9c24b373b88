package handlers

import (
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"
)

// The largest bodies, in kilobytes, all well above real use.
const (
	maxForm = 64
	maxFile = 4 << 10  // a homebrew file, which its preview sends back a third larger
	maxGame = 64 << 10 // an exported game
)

func bodyLimit(c echo.Context) int64 {
	switch {
	case c.Path() == "/games/import":
		return maxGame
	case c.Path() == "/play/:seat/import", c.Param("verb") == "import", c.Param("verb") == "save-homebrew":
		return maxFile
	}
	return maxForm
}

func tooLarge(c echo.Context) error {
	return echo.NewHTTPError(http.StatusRequestEntityTooLarge, fmt.Sprintf("That is larger than %d KB, so nothing was done.", bodyLimit(c)))
}

func limitBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, limit := c.Request(), bodyLimit(c)<<10
		if r.ContentLength > limit {
			return tooLarge(c)
		}
		r.Body = http.MaxBytesReader(c.Response(), r.Body, limit)
		return next(c)
	}
}
