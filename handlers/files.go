package handlers

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/exchange"
	"chamberlain/domain/page"
	"chamberlain/domain/refuse"
	"chamberlain/domain/table"
	"chamberlain/static"
	"chamberlain/views"
	"chamberlain/views/art"
)

func showFiles(c echo.Context, sitting table.Sitting) error {
	return filesPage(c, sitting, http.StatusOK, "", "")
}

func filesPage(c echo.Context, sitting table.Sitting, status int, notice, pasted string) error {
	files, err := sitting.Files(c.Request().Context())
	if err != nil {
		return err
	}
	return render(c, status, views.FilesPage(frame(c), playPath(c.Param("seat")), files, notice, pasted))
}

func previewImport(c echo.Context, sitting table.Sitting) error {
	upload, pasted, err := readUpload(c)
	if err != nil {
		return err
	}
	preview, err := sitting.Preview(c.Request().Context(), upload, static.HasIcon)
	if refusal, refused := errors.AsType[refuse.Reason](err); refused {
		return filesPage(c, sitting, http.StatusUnprocessableEntity, "Nothing was imported. "+string(refusal), pasted)
	}
	if err != nil {
		return err
	}
	// The page carries the file, and may take as long to travel.
	c.Response().Header().Set(echo.HeaderContentType, echo.MIMETextHTMLCharsetUTF8)
	return views.PreviewPage(frame(c), newPlay(c), preview).Render(c.Request().Context(), paceOf(c))
}

// attach names a download after a title, of which only letters and digits are kept.
func attach(c echo.Context, title, suffix string) {
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := strings.Join(append(words, suffix), "-")
	c.Response().Header().Set("Content-Disposition",
		mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

func downloadTemplate(c echo.Context) error {
	attach(c, "", "foes.csv")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", exchange.BestiaryTemplate())
}

func downloadHomebrew(c echo.Context, sitting table.Sitting) error {
	title, pack, err := sitting.Homebrew(c.Request().Context())
	if err != nil {
		return err
	}
	return sendFile(c, title, "homebrew.yaml", "application/yaml", pack)
}

func printOf(c echo.Context, sitting table.Sitting) (page.Print, error) {
	depth, _ := strconv.Atoi(c.QueryParam("depth")) // anything else has no map
	return sitting.Print(c.Request().Context(), depth, c.QueryParam("for") == "gm")
}

func showPrint(c echo.Context, sitting table.Sitting) error {
	level, err := printOf(c, sitting)
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.PrintPage(playPath(c.Param("seat")), level))
}

func downloadMap(c echo.Context, sitting table.Sitting) error {
	level, err := printOf(c, sitting)
	if err != nil {
		return err
	}
	sheet, suffix := views.PrintedMap(level), "players.svg"
	if level.Key != nil {
		suffix = "gm.svg"
	}
	attach(c, art.Title(sheet.Map), suffix)
	c.Response().Header().Set(echo.HeaderContentType, "image/svg+xml")
	return art.MapFile(sheet).Render(c.Request().Context(), c.Response())
}

func readyExport(c echo.Context, sitting table.Sitting) error {
	again := func(c echo.Context, status int, notice string) error {
		return filesPage(c, sitting, status, notice, "")
	}
	return answerForm(c, sitting.ReadyExport(c.Request().Context()), playPath(c.Param("seat"))+"/export", again)
}

func downloadGame(c echo.Context, sitting table.Sitting) error {
	export, err := sitting.Export(c.Request().Context())
	if err != nil {
		return err
	}
	defer export.Close()
	return sendStream(c, export.Title, "game.chamberlain", "application/gzip", func(w io.Writer) error {
		return export.Write(c.Request().Context(), w)
	})
}

func sendFile(c echo.Context, title, suffix, contentType string, file []byte) error {
	attach(c, title, suffix)
	c.Response().Header().Set(echo.HeaderContentType, contentType)
	_, err := paceOf(c).Write(file)
	return err
}

// sendStream sends a file as it is written.
func sendStream(c echo.Context, title, suffix, contentType string, write func(io.Writer) error) error {
	attach(c, title, suffix)
	c.Response().Header().Set(echo.HeaderContentType, contentType)
	download := paceOf(c)
	out := bufio.NewWriterSize(download, downloadPiece)
	err := write(out)
	if err == nil {
		return out.Flush()
	}
	if c.Response().Committed {
		download.breakOff()
	}
	// Until the first piece has gone, an error page can take the file's place.
	c.Response().Header().Del(echo.HeaderContentDisposition)
	c.Response().Header().Del(echo.HeaderContentType)
	return err
}

func (s *server) importGame(c echo.Context) error {
	if !s.trusted(c) {
		return echo.NewHTTPError(http.StatusForbidden,
			"Games are imported on the host's own machine, or after opening the host link.")
	}
	file, found := openUpload(c)
	if !found {
		return answerForm(c, refuse.Reason("Choose the file of an exported game."), "", s.showHome)
	}
	device, err := s.remember(c)
	if err != nil {
		return err
	}
	seat, err := s.hall.Import(c.Request().Context(), device, file)
	drain(c)
	return answerForm(c, err, fmt.Sprint("/?imported=", url.QueryEscape(seat)), s.showHome)
}
