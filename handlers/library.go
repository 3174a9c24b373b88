package handlers

import (
	"cmp"
	"context"
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
	"chamberlain/views"
)

func (s *server) writeAdventure(c echo.Context) error {
	return s.found(c, func(ctx context.Context, f founding) (string, error) {
		levels, badLevels := field.Floors.Read(cmp.Or(field.Floors.Key.In(f.form), "3"))
		depth, badDepth := field.Depth.Read(cmp.Or(field.Depth.Key.In(f.form), "1"))
		generated, badStart := field.Generated.Read(cmp.Or(field.Generated.Key.In(f.form), field.Generated.On))
		if err := cmp.Or(badLevels, badDepth, badStart); err != nil {
			return "", err
		}
		seat, err := s.hall.Write(ctx, f.device, table.Outline{
			Depth: depth, Levels: levels, Blank: !generated, Seed: f.Seed, Press: f.Press,
		})
		return workshopPath(seat), err
	})
}

func (s *server) openExample(c echo.Context) error {
	return s.found(c, func(ctx context.Context, f founding) (string, error) {
		seat, err := s.hall.Example(ctx, f.device, f.Press)
		return workshopPath(seat), err
	})
}

func (s *server) copyAdventure(c echo.Context, sitting table.Sitting) error {
	return s.found(c, func(ctx context.Context, f founding) (string, error) {
		seat, err := sitting.Copy(ctx, f.Press)
		return workshopPath(seat), err
	})
}

func (s *server) startAdventure(c echo.Context, sitting table.Sitting) error {
	return s.found(c, func(ctx context.Context, f founding) (string, error) {
		seat, err := sitting.Start(ctx, f.Setup)
		return playPath(seat), err
	})
}

func (s *server) importAdventure(c echo.Context) error {
	if !s.trusted(c) {
		return echo.NewHTTPError(http.StatusForbidden,
			"Adventures are brought in on the host's own machine, or after opening the host link.")
	}
	file, name, err := formFile(c)
	if err != nil {
		return err
	}
	if file == nil {
		return answerForm(c, refuse.Reason("Choose the file of an adventure, or of a map."), "", s.showHome)
	}
	defer file.Close()
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	var seat string
	depth, err := field.Depth.Read(cmp.Or(c.FormValue(field.Depth.Name), "1"))
	if err == nil {
		seat, err = s.hall.Bring(c.Request().Context(), device, name, file, depth)
	}
	return answerForm(c, err, workshopPath(seat), func(c echo.Context, status int, notice string) error {
		return s.showHome(c, status, "Nothing was brought in. "+notice)
	})
}

func downloadAdventure(c echo.Context, sitting table.Sitting) error {
	title, file, err := sitting.Adventure(c.Request().Context())
	if err != nil {
		return err
	}
	return sendFile(c, title, "adventure.json", echo.MIMEApplicationJSON, file)
}

func showBooklet(c echo.Context, sitting table.Sitting) error {
	booklet, err := sitting.Booklet(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.BookletPage(c.Param("seat"), booklet))
}
