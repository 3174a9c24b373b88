package handlers

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
	"chamberlain/views"
)

func playPath(seat string) string { return "/play/" + seat }

func newPlay(c echo.Context) views.Play {
	return views.Play{Path: playPath(c.Param("seat")), Nonce: rand.Text()[:12]}
}

func (s *server) showGame(c echo.Context, sitting table.Sitting) error {
	return s.showPage(c, sitting, http.StatusOK, "")
}

func (s *server) showPage(c echo.Context, sitting table.Sitting, status int, notice string) error {
	page, err := sitting.Page(c.Request().Context())
	if err != nil {
		return err
	}
	play := newPlay(c)
	play.Page, play.Notice = page, notice
	play.Origin, play.Private = cmp.Or(s.ShareURL, "http://"+c.Request().Host), s.Private
	if fromHTMX(c) {
		play.Kept = " " + c.Request().Header.Get(views.KeptHeader) + " "
		return render(c, status, views.PlayScreen(frame(c), play))
	}
	return render(c, status, views.PlayPage(frame(c), play))
}

// act turns any action's form into a command. It needs no case for each.
func (s *server) act(c echo.Context, sitting table.Sitting) error {
	args, err := readForm(c)
	if err != nil {
		return err
	}
	sent := table.Submission{Form: command.Clip(args[views.FormField]), Token: args[views.TokenField], Tab: c.Request().Header.Get("Chamberlain-Tab")}
	delete(args, views.FormField)
	delete(args, views.TokenField)
	sent.Command = command.Command{Verb: command.Verb(c.Param("verb")), Args: args}

	err = sitting.Act(c.Request().Context(), sent)
	if refusal, refused := errors.AsType[command.Refusal](err); refused {
		return s.showPage(c, sitting, http.StatusUnprocessableEntity, string(refusal))
	}
	if err != nil && !errors.Is(err, table.ErrStale) {
		return err
	}
	if fromHTMX(c) {
		return s.showPage(c, sitting, http.StatusOK, "")
	}
	return c.Redirect(http.StatusSeeOther, playPath(c.Param("seat")))
}

func showForecast(c echo.Context, sitting table.Sitting) error {
	forecast, err := sitting.Forecast(c.Request().Context())
	if err != nil {
		return err
	}
	if fromHTMX(c) {
		return render(c, http.StatusOK, views.Forecast(forecast))
	}
	return render(c, http.StatusOK, views.ForecastPage(frame(c), playPath(c.Param("seat")), forecast))
}
