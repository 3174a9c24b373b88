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
	// A preview sends the file back a third larger.
	fileLimit = bodyLimit{sent: 3 * content.MaxPack / 2, held: content.MaxPack}
	// Reading a pack takes a hundred times its size in memory, which a stranger must not be able to spend.
	strangersLimit = bodyLimit{sent: 3 * exchange.MaxFile / 2, held: exchange.MaxFile}
	gameLimit      = bodyLimit{sent: math.MaxInt64} // a game can be of any size
)

func previewing(c echo.Context) bool { return c.Path() == "/play/:seat/import" }

// openToStrangers is the key under which a request notes that it may be from anybody.
const openToStrangers = "open to strangers"

func limitOf(c echo.Context) bodyLimit {
	switch importing := previewing(c) || c.Param("verb") == "import"; {
	case c.Path() == "/games/import":
		return gameLimit
	case importing && c.Get(openToStrangers) == true:
		return strangersLimit
	case importing:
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

func (s *server) limitBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Set(openToStrangers, s.Open && !s.trusted(c))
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
