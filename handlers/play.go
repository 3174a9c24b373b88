package handlers

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"chamberlain/domain/command"
	"chamberlain/domain/page"
	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
	"chamberlain/views"
)

func playPath(seat string) string     { return views.PlayPath + seat }
func workshopPath(seat string) string { return views.WorkshopPath + seat }

func inWorkshop(c echo.Context) bool { return strings.HasPrefix(c.Path(), views.WorkshopPath) }

// seatPath is the page of the seat that a request came from: its play screen, or its workshop.
func seatPath(c echo.Context) string {
	if inWorkshop(c) {
		return workshopPath(c.Param("seat"))
	}
	return playPath(c.Param("seat"))
}

func newPlay(c echo.Context) *views.Play {
	return &views.Play{Path: seatPath(c), Nonce: rand.Text()[:12]}
}

// refusedKey is where a request notes the command that it has been refused.
const refusedKey = "refused"

func (s *server) showGame(c echo.Context, sitting table.Sitting) error {
	switch {
	case c.Request().Header.Get(digestHeader) != "":
		return s.glance(c, sitting)
	case fromHTMX(c):
		return s.showPage(c, sitting, http.StatusOK, "")
	}
	// A player with a bookmark may never open another page, and the cookie must not run out.
	if _, err := s.remember(c); err != nil {
		return err
	}
	err := s.showPage(c, sitting, http.StatusOK, "")
	if !errors.Is(err, table.ErrNotFound) {
		return err
	}
	seat, err := sitting.Successor(c.Request().Context())
	if err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, playPath(seat))
}

func (s *server) showPage(c echo.Context, sitting table.Sitting, status int, notice string) error {
	page, err := sitting.Page(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, status, s.playView(c, page, notice))
}

// playView is a seat's whole page or, for htmx, the part that it swaps.
func (s *server) playView(c echo.Context, seen page.Play, notice string) templ.Component {
	play := newPlay(c)
	play.Play, play.Notice = seen, notice
	play.Origins, play.Private = sync.OnceValue(func() []string { return s.origins(c.Request()) }), s.Private
	whole, part := views.PlayPage, views.PlayScreen
	if seen.Workshop != nil {
		play.Path, whole, part = workshopPath(c.Param("seat")), views.WorkshopPage, views.WorkshopScreen
	}
	if fromHTMX(c) {
		play.Kept = " " + c.Request().Header.Get(views.KeptHeader) + " "
		return part(frame(c), play)
	}
	play.Refused, _ = c.Get(refusedKey).(command.Command)
	return whole(frame(c), play)
}

// act turns any action's form into a command. It needs no case for each.
func (s *server) act(c echo.Context, sitting table.Sitting) error {
	args, err := readForm(c)
	if err != nil {
		return err
	}
	sent := table.Submission{Form: refuse.Clip(args[views.FormField]), Token: args[views.TokenField], Tab: tabOf(c)}
	delete(args, views.FormField)
	delete(args, views.TokenField)
	sent.Command = command.Command{Verb: command.Verb(c.Param("verb")), Args: args}

	var next answer
	var draw func(page.Play)
	if fromHTMX(c) {
		draw = func(seen page.Play) { next.draw(c, s.playView(c, seen, "")) }
	}
	err = sitting.Act(c.Request().Context(), sent, draw)
	if caution, ok := errors.AsType[*table.Caution](err); ok && !fromHTMX(c) {
		return render(c, http.StatusUnprocessableEntity,
			views.CautionPage(frame(c), plainPlay(c), caution.Losses, caution.Anyway))
	}
	switch refusal, refused := errors.AsType[refuse.Reason](err); {
	case refused:
		c.Set(refusedKey, sent.Command)
		return s.showPage(c, sitting, http.StatusUnprocessableEntity, string(refusal))
	case err != nil && !errors.Is(err, table.ErrStale):
		return err
	case next.body != nil:
		return next.send(c, http.StatusOK)
	case errors.Is(err, table.ErrTooLate) && (sent.Verb == command.Rewind || sent.Verb == command.BringBack):
		return s.showPage(c, sitting, http.StatusOK, "That page of the journal was out of date, so nothing was done.")
	case fromHTMX(c) && errors.Is(err, table.ErrTooLate):
		return s.showPage(c, sitting, http.StatusOK, "The game had moved on, so that was not done.")
	case fromHTMX(c):
		return s.showPage(c, sitting, http.StatusOK, "")
	}
	return c.Redirect(http.StatusSeeOther, seatPath(c))
}

func showForecast(c echo.Context, sitting table.Sitting) error {
	forecast, err := sitting.Forecast(c.Request().Context())
	if err != nil {
		return err
	}
	if fromHTMX(c) {
		return render(c, http.StatusOK, views.Forecast(forecast))
	}
	return render(c, http.StatusOK, views.ForecastPage(frame(c), seatPath(c), forecast))
}
