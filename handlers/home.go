package handlers

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/command"
	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
	"chamberlain/views"
)

func (s *server) home(c echo.Context) error { return s.showHome(c, http.StatusOK, "") }

func (s *server) showHome(c echo.Context, status int, notice string) error {
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	listings, err := s.hall.Games(c.Request().Context(), device)
	if err != nil {
		return err
	}
	home := views.Home{Notice: notice, MayStart: s.Open || s.trusted(c), MayImport: s.trusted(c)}
	home.Today = time.Now().Format("2 January")
	if s.Warning != nil && s.trusted(c) { // it names files
		home.Warning = s.Warning()
	}
	for _, l := range listings {
		played := l.Played.Format("2 January 2006, 15:04")
		game := views.Game{Seat: l.Seat, Title: l.Title, Summary: l.Summary, Played: played, Result: l.Result()}
		if game.Own = l.Role == table.Owner; !game.Own {
			game.Summary = "Your seat as " + string(l.Role) + " · " + game.Summary
		}
		switch {
		case !l.Deleted && l.Shelved():
			home.Adventures = append(home.Adventures, game)
		case !l.Deleted:
			home.Games = append(home.Games, game)
		case l.Seat == c.QueryParam("deleted"):
			home.Deleted = &game
		case l.Seat == c.QueryParam("imported"):
			game.Summary += fmt.Sprintf(" · %d steps", l.Head)
			home.Imported = &game
		case game.Own && !l.Unkept():
			home.Bin = append(home.Bin, game)
		}
	}
	home.BestRuns = bestRuns(home.Games)
	if home.Elsewhere, err = s.elsewhere(c, listings); err != nil {
		return err
	}
	return render(c, status, views.HomePage(frame(c), home))
}

// mostRuns is how many runs the home page keeps.
const mostRuns = 5

func bestRuns(games []views.Game) []views.Game {
	runs := slices.DeleteFunc(slices.Clone(games), func(g views.Game) bool { return g.Result == nil || !g.Own })
	slices.SortStableFunc(runs, func(a, b views.Game) int { return b.Result.Points - a.Result.Points })
	return runs[:min(len(runs), mostRuns)]
}

// elsewhere says how to reach the games that a device may have had under another address or in another
// browser. It is nil if there is no sign of any.
func (s *server) elsewhere(c echo.Context, held []table.Listing) (*views.Elsewhere, error) {
	if !s.fromOwnMachine(c.Request()) {
		if len(held) > 0 || s.device(c).Host {
			return nil, nil
		}
		return &views.Elsewhere{}, nil
	}
	all, err := s.hall.Games(c.Request().Context(), table.Device{Host: true})
	unheld := slices.DeleteFunc(all, func(l table.Listing) bool {
		return l.Deleted || slices.ContainsFunc(held, func(own table.Listing) bool { return own.Seat == l.Seat })
	})
	if len(unheld) == 0 {
		return nil, err
	}
	return &views.Elsewhere{Games: len(unheld), Try: otherLoopback(c.Request())}, err
}

// answerForm leads to the page to show next or, if a form is refused, shows its own page again with the reason.
func answerForm(c echo.Context, err error, next string, again func(echo.Context, int, string) error) error {
	if refusal, refused := errors.AsType[refuse.Reason](err); refused {
		return again(c, http.StatusUnprocessableEntity, string(refusal))
	}
	if err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, next)
}

func (s *server) trusted(c echo.Context) bool {
	return s.device(c).Host || s.fromOwnMachine(c.Request())
}

// A founding is a request to make a game or an adventure.
type founding struct {
	table.Setup
	device table.Device
	form   command.Args
}

// found answers any form that adds to a device's games or its library.
func (s *server) found(c echo.Context, do func(context.Context, founding) (page string, err error)) error {
	switch {
	case s.trusted(c):
	case !s.Open:
		return echo.NewHTTPError(http.StatusForbidden,
			"Games are started on the host's own machine, or after opening the host link.")
	case !s.strangers.Allow():
		return echo.NewHTTPError(http.StatusTooManyRequests,
			"Too many games have been started just now. Try again in a minute.")
	}
	form, err := readForm(c)
	if err != nil {
		return err
	}
	setup, err := readSetup(form)
	if err != nil {
		return answerForm(c, err, "", s.showHome)
	}
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	page, err := do(c.Request().Context(), founding{setup, device, form})
	return answerForm(c, err, page, s.showHome)
}

// delveMode is the mode of a form that asks for a delve, which is played solo.
const delveMode = "delve"

func (s *server) startGame(c echo.Context) error {
	return s.found(c, func(ctx context.Context, f founding) (seat string, err error) {
		switch {
		case f.form["mode"] != delveMode:
			seat, err = s.hall.Start(ctx, f.device, f.Setup)
		case f.form["daily"] == "yes":
			seat, err = s.hall.DelveOfTheDay(ctx, f.device, f.Setup, time.Now())
		default:
			seat, err = s.hall.Delve(ctx, f.device, f.Setup)
		}
		return playPath(seat), err
	})
}

// readSetup reads a form that starts a game. Any field may be left out.
func readSetup(form map[string]string) (setup table.Setup, err error) {
	either := func(field, usual, other string) bool {
		value := form[field]
		if value != "" && value != usual && value != other {
			err = refuse.Because("The choice of %s is %q or %q, not %q.", field, usual, other, refuse.Clip(value))
		}
		return value == other
	}
	setup = table.Setup{
		Solo:     form["mode"] == delveMode || either("mode", "table", "solo"),
		Ironman:  either("ironman", "no", "yes"),
		OwnParty: either("party", "ready", "own"), Press: form["_press"],
	}
	if text := strings.TrimSpace(form["seed"]); text != "" {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return setup, refuse.Because("A seed is a whole number from 0 up, not %q.", refuse.Clip(text))
		}
		setup.Seed = &seed
	}
	return setup, err
}

func (s *server) renameGame(c echo.Context, sitting table.Sitting) error {
	form, err := readForm(c)
	if err != nil {
		return err
	}
	return answerForm(c, sitting.Rename(c.Request().Context(), form["title"]), "/", s.showHome)
}

func (s *server) setDeleted(deleted bool) func(echo.Context, table.Sitting) error {
	return func(c echo.Context, sitting table.Sitting) error {
		next := "/"
		if deleted {
			next += "?deleted=" + url.QueryEscape(c.Param("seat"))
		}
		return answerForm(c, sitting.SetDeleted(c.Request().Context(), deleted), next, s.showHome)
	}
}
