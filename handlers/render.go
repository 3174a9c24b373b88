package handlers

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
	"chamberlain/views"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// An answer is a page that is drawn whole before any of it is sent, so that a failure can still be reported.
type answer struct {
	body *bytes.Buffer // nil until it is drawn
	err  error
}

func (a *answer) draw(c echo.Context, page templ.Component) {
	a.body = buffers.Get().(*bytes.Buffer)
	a.body.Reset()
	a.err = page.Render(c.Request().Context(), a.body)
}

func (a *answer) send(c echo.Context, status int) error {
	defer buffers.Put(a.body)
	if a.err != nil {
		return a.err
	}
	c.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(a.body.Len()))
	return c.HTMLBlob(status, a.body.Bytes())
}

func render(c echo.Context, status int, page templ.Component) error {
	var a answer
	a.draw(c, page)
	return a.send(c, status)
}

func fromHTMX(c echo.Context) bool {
	return c.Request().Header.Get("HX-Request") == "true" && c.Request().Header.Get("HX-History-Restore-Request") == ""
}

// fail answers any error with a message that is safe to show.
func (s *server) fail(err error, c echo.Context) {
	status, message := explain(err)
	if status >= http.StatusInternalServerError && c.Request().Context().Err() == nil {
		// The route's pattern is logged in place of its URL, which may hold a secret link.
		s.Log.Error("request failed", "route", c.Path(), "error", err)
	}
	if c.Response().Committed {
		return
	}
	page := views.ErrorPage(frame(c), message)
	if errors.Is(err, table.ErrNotFound) && c.Path() == playPath(":seat") { // the game or the seat may be put back
		page = views.WaitingErrorPage(frame(c), message, status)
	}
	if fromHTMX(c) {
		c.Response().Header().Set("HX-Retarget", "#notice")
		c.Response().Header().Set("HX-Reswap", "outerHTML")
		page = views.Notice(message)
	}
	_ = render(c, status, page) // nobody is left to tell
}

var plainMessages = map[int]string{
	http.StatusNotFound:         "There is no such page.",
	http.StatusMethodNotAllowed: "That address is not used in that way.",
}

func explain(err error) (status int, message string) {
	switch {
	case errors.Is(err, table.ErrNotFound):
		return http.StatusNotFound, "This device has no seat in that game. " +
			"The game may have been deleted, or your seat taken away; a link from its GM lets you in."
	case errors.Is(err, table.ErrNoMap):
		return http.StatusNotFound, "There is no such map yet."
	case errors.Is(err, table.ErrNoPicture):
		return http.StatusNotFound, "There is no such picture."
	case errors.Is(err, table.ErrForbidden):
		return http.StatusForbidden, "Your seat cannot do that."
	case errors.Is(err, table.ErrTooFast):
		return http.StatusTooManyRequests, "That is too many requests at once, so nothing was done. Wait a moment."
	case errors.Is(err, table.ErrTooManyStreams):
		return http.StatusTooManyRequests,
			fmt.Sprintf("A seat can be live in %d pages at once. Close one.", table.MaxStreams)
	}
	if refusal, refused := errors.AsType[refuse.Reason](err); refused {
		return http.StatusUnprocessableEntity, string(refusal)
	}
	if failed, ok := errors.AsType[*table.SaveError](err); ok {
		return http.StatusInsufficientStorage,
			"That could not be saved, so it was not done: " + failed.Err.Error() + "."
	}
	if failed, ok := errors.AsType[*table.OpenError](err); ok {
		return http.StatusInternalServerError,
			"This game cannot be opened, and has been left untouched: " + failed.Error() + "."
	}
	if failed, ok := errors.AsType[*echo.HTTPError](err); ok {
		if message, _ = failed.Message.(string); message == http.StatusText(failed.Code) {
			message = cmp.Or(plainMessages[failed.Code], message)
		}
		return failed.Code, message
	}
	return http.StatusInternalServerError,
		"Something went wrong in the program, and nothing was changed. Its log has the cause."
}
