package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/table"
	"chamberlain/views"
)

func (s *server) reference(c echo.Context) error {
	return render(c, http.StatusOK, views.ReferencePage(frame(c), "/reference", c.QueryParam("q"), s.hall.Tables()))
}

func showOwnReference(c echo.Context, sitting table.Sitting) error {
	tables, err := sitting.Tables(c.Request().Context())
	if err != nil {
		return err
	}
	path := playPath(c.Param("seat")) + "/reference"
	return render(c, http.StatusOK, views.ReferencePage(frame(c), path, c.QueryParam("q"), tables))
}
