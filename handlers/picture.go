package handlers

import (
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
)

func (s *server) setPicture(c echo.Context, sitting table.Sitting) error {
	again := func(c echo.Context, status int, notice string) error { return s.showPage(c, sitting, status, notice) }
	file, _, err := formFile(c)
	if err != nil {
		return err
	}
	if file == nil {
		return answerForm(c, refuse.Reason("Choose the file of a picture."), "", again)
	}
	defer file.Close()
	body, err := io.ReadAll(file)
	if err == nil {
		err = sitting.SetPicture(c.Request().Context(), c.FormValue(field.Entry.Name), body)
	}
	return answerForm(c, err, seatPath(c), again)
}

func showPicture(c echo.Context, sitting table.Sitting) error {
	picture, err := sitting.Picture(c.Request().Context(), c.Param("hash"))
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderContentType, http.DetectContentType(picture))
	_, err = paceOf(c).Write(picture)
	return err
}
