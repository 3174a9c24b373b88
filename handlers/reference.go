package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/table"
	"chamberlain/views"
)

func (s *server) reference(c echo.Context) error {
	query := c.QueryParam("q")
	return render(c, http.StatusOK, views.ReferencePage(frame(c), "/reference", query, s.hall.Reference(query)))
}

func showOwnReference(c echo.Context, sitting table.Sitting) error {
	query := c.QueryParam("q")
	sections, err := sitting.Reference(c.Request().Context(), query)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.ReferencePage(frame(c), playPath(c.Param("seat"))+"/reference", query, sections))
}
