package handlers

import (
	"bytes"
	"io"
	"strconv"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/secret"
	"chamberlain/domain/table"
	"chamberlain/views"
	"chamberlain/views/art"
	"chamberlain/views/uvtt"
)

func battlemapOf(c echo.Context, sitting table.Sitting) (*secret.Battlemap, error) {
	depth, _ := strconv.Atoi(c.QueryParam("depth")) // anything else has no map
	return sitting.Battlemap(c.Request().Context(), depth)
}

// pictureOf lays out the map that a request asks for, and says which it is. A picture has no key, so the GM's
// keeps the icons that print has letters for.
func pictureOf(c echo.Context, sitting table.Sitting) (sheet art.Sheet, which string, err error) {
	if c.QueryParam("for") == "tabletop" {
		m, err := battlemapOf(c, sitting)
		if err != nil {
			return sheet, "", err
		}
		return art.Draw(&m.Map), "tabletop", nil
	}
	switch level, err := printOf(c, sitting); {
	case err != nil:
		return sheet, "", err
	case level.Key != nil:
		return art.DrawWhole(level.Key.Map), "gm", nil
	default:
		return art.Draw(level.Handout), "players", nil
	}
}

func downloadPNG(c echo.Context, sitting table.Sitting) error {
	sheet, which, err := pictureOf(c, sitting)
	if err != nil {
		return err
	}
	picture, err := art.PNG(c.Request().Context(), sheet, sheet.TilePixels())
	if err != nil {
		return err
	}
	return sendFile(c, art.Title(sheet.Map), which+".png", "image/png", picture)
}

func downloadVTT(c echo.Context, sitting table.Sitting) error {
	m, err := battlemapOf(c, sitting)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := uvtt.Write(c.Request().Context(), &file, m); err != nil {
		return err
	}
	// It is JSON, but a browser that was told so might add to its name.
	return sendFile(c, art.Title(&m.Map), "tabletop.dd2vtt", echo.MIMEOctetStream, file.Bytes())
}

func downloadVault(c echo.Context, sitting table.Sitting) error {
	booklet, pictures, err := sitting.Vault(c.Request().Context())
	if err != nil {
		return err
	}
	return sendStream(c, booklet.Written.Story.Title, "vault.zip", "application/zip", func(w io.Writer) error {
		return views.WriteVault(c.Request().Context(), w, booklet, pictures)
	})
}
