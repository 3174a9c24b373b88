package handlers

import (
	"cmp"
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
	page := views.Join{
		Title: invitation.Title, Path: views.LinkPath + c.Param("secret"), Notice: notice, Players: invitation.Players,
	}
	switch {
	case invitation.Refused:
		page.Notice = cmp.Or(notice, "You were not let into "+invitation.Asked+"'s seat. Ask again, or take a new one.")
	case invitation.Asked != "" && notice == "":
		page.Awaited, status = invitation.Asked, http.StatusAccepted
	}
	return render(c, status, views.JoinPage(frame(c), page))
}

func (s *server) join(c echo.Context) error {
	return s.atTheDoor(c, func(device table.Device, form command.Args) (string, error) {
		seat, err := s.hall.Join(c.Request().Context(), device, c.Param("secret"), form["name"])
		return playPath(seat), err
	})
}

// knock asks for a seat that the player had on another device, and leads back to wait for the answer.
func (s *server) knock(c echo.Context) error {
	return s.atTheDoor(c, func(device table.Device, form command.Args) (string, error) {
		err := s.hall.Knock(c.Request().Context(), device, c.Param("secret"), form["player"])
		return views.LinkPath + c.Param("secret"), err
	})
}

// atTheDoor answers a form of the join page: with the page to show next, or with its refusal in place.
func (s *server) atTheDoor(c echo.Context, do func(table.Device, command.Args) (next string, err error)) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	next, err := do(device, form)
	return answerForm(c, deadLink(err), next, s.invite)
}

func deadLink(err error) error {
	if errors.Is(err, table.ErrNotFound) {
		return echo.NewHTTPError(http.StatusNotFound,
			"That link does not open a game. It may have been renewed: ask the GM for the new one.")
	}
	return err
}
