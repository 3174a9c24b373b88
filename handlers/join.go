package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/command"
	"chamberlain/domain/table"
	"chamberlain/views"
)

// followLink exchanges a link for a cookie and a seat, so that the secret leaves the address bar.
// A player is first asked for a name.
func (s *server) followLink(c echo.Context) error { return s.invite(c, http.StatusOK, "") }

func (s *server) invite(c echo.Context, status int, notice string) error {
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	invitation, err := s.hall.Follow(c.Request().Context(), device, c.Param("secret"))
	switch {
	case err != nil:
		return deadLink(err)
	case invitation.Seat != "":
		return c.Redirect(http.StatusSeeOther, playPath(invitation.Seat))
	}
	return render(c, status, views.JoinPage(frame(c), invitation.Title, views.LinkPath+c.Param("secret"), notice))
}

func (s *server) join(c echo.Context) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	seat, err := s.hall.Join(c.Request().Context(), device, c.Param("secret"), form["name"])
	if refusal, refused := errors.AsType[command.Refusal](err); refused {
		return s.invite(c, http.StatusUnprocessableEntity, string(refusal))
	}
	if err != nil {
		return deadLink(err)
	}
	return c.Redirect(http.StatusSeeOther, playPath(seat))
}

func deadLink(err error) error {
	if errors.Is(err, table.ErrNotFound) {
		return echo.NewHTTPError(http.StatusNotFound, "That link does not open a game. It may have been renewed: ask the GM for the new one.")
	}
	return err
}
