package handlers

import (
	"errors"
	"fmt"
	"io"
	"math"
	"mime/multipart"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/exchange"
	"chamberlain/domain/field"
	"chamberlain/domain/table"
)

// A bodyLimit is the most that a request may send, in bytes.
type bodyLimit struct {
	sent int64
	held int64 // what a person is told, which leaves room for the encoding
}

// The limits, all well above real use.
var (
	formLimit = bodyLimit{sent: 64 << 10, held: 64 << 10}
	rowLimit  = bodyLimit{sent: 4 * exchange.MaxFile, held: exchange.MaxFile}
	// A preview sends the file back a third larger.
	fileLimit = bodyLimit{sent: 3 * content.MaxPack / 2, held: content.MaxPack}
	// Reading a pack takes a hundred times its size in memory, which a stranger must not be able to spend.
	strangersLimit = bodyLimit{sent: 3 * exchange.MaxFile / 2, held: exchange.MaxFile}
	gameLimit      = bodyLimit{sent: math.MaxInt64} // a game can be of any size
	adventureLimit = bodyLimit{sent: exchange.MaxAdventure + 1<<20, held: exchange.MaxAdventure}
	pictureLimit   = bodyLimit{sent: exchange.MaxPictureFile + 1<<20, held: exchange.MaxPictureFile}
	// A handout's text may be of characters that take a dozen bytes each to send.
	letterLimit = bodyLimit{sent: 128 << 10, held: 128 << 10}
)

func previewing(c echo.Context) bool { return c.Path() == "/play/:seat/import" }

func sendsPicture(c echo.Context) bool { return c.Path() == "/workshop/:seat/picture" }

// openToStrangers is the key under which a request notes that it may be from anybody.
const openToStrangers = "open to strangers"

func limitOf(c echo.Context) bodyLimit {
	verb := command.Verb(c.Param("verb"))
	switch importing := previewing(c) || verb == command.Import; {
	case c.Path() == "/games/import":
		return gameLimit
	case c.Path() == "/adventures/import":
		return adventureLimit
	case (importing || sendsPicture(c)) && c.Get(openToStrangers) == true:
		return strangersLimit
	case sendsPicture(c):
		return pictureLimit
	case verb == command.WriteHandout:
		return letterLimit
	case importing:
		return fileLimit
	case verb == command.SaveHomebrew:
		return rowLimit
	}
	return formLimit
}

func tooLarge(c echo.Context) error {
	held := limitOf(c).held
	size := fmt.Sprintf("%d KB", held>>10)
	if held >= 1<<20 {
		size = fmt.Sprintf("%d MB", held>>20)
	}
	return echo.NewHTTPError(http.StatusRequestEntityTooLarge, "That is larger than "+size+", so nothing was done.")
}

func (s *server) limitBody(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Set(openToStrangers, s.Open && !s.trusted(c))
		r, limit := c.Request(), limitOf(c)
		// A preview reads up to the limit, and refuses on the page that the file came from.
		if r.ContentLength > limit.sent && !previewing(c) {
			return tooLarge(c)
		}
		if limit.sent >= fileLimit.sent {
			r.Body = paceOf(c)
		}
		r.Body = http.MaxBytesReader(c.Response(), r.Body, limit.sent)
		return next(c)
	}
}

// readForm returns the first value of each field of a posted form.
func readForm(c echo.Context) (command.Args, error) {
	if _, err := c.FormParams(); err != nil {
		return nil, unreadable(c, err)
	}
	args := command.Args{}
	for name, values := range c.Request().PostForm {
		if args[name] = values[0]; name == field.Tables.Name {
			args[name] = strings.Join(values, ",") // one for each box that is ticked
		}
	}
	return args, nil
}

// unreadable says why a form could not be read.
func unreadable(c echo.Context, err error) error {
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge(c)
	}
	return echo.NewHTTPError(http.StatusBadRequest, "The form could not be read: "+err.Error()+".")
}

// readUpload returns the file that a form holds or, if it holds none, its pasted text. Of one that
// is too large it returns the start, from which the importer can still say what it is.
func readUpload(c echo.Context) (upload table.Upload, pasted string, err error) {
	parts, err := c.Request().MultipartReader()
	if err != nil {
		form, err := readForm(c)
		return table.Upload{Body: []byte(form["text"])}, form["text"], err
	}
	for {
		var body []byte
		part, err := parts.NextPart()
		if err == nil {
			body, err = io.ReadAll(part)
		}
		_, over := errors.AsType[*http.MaxBytesError](err)
		switch {
		case errors.Is(err, io.EOF):
			return upload, pasted, nil
		case over && len(body) > content.MaxPack:
			return table.Upload{Body: body}, pasted, nil
		case err != nil:
			return upload, pasted, unreadable(c, err)
		case part.FormName() == "file" && part.FileName() != "":
			upload = table.Upload{Name: part.FileName(), Body: body}
		case part.FormName() == "text":
			if pasted = string(body); upload.Name == "" {
				upload.Body = body
			}
		}
	}
}

// openUpload returns the file that a form holds, to be read as it arrives.
func openUpload(c echo.Context) (file io.Reader, found bool) {
	parts, err := c.Request().MultipartReader()
	if err != nil {
		return nil, false
	}
	for part, err := parts.NextPart(); err == nil; part, err = parts.NextPart() {
		if part.FormName() == "file" && part.FileName() != "" {
			return part, true
		}
	}
	return nil, false
}

// formFile reads a whole form, whose fields may come before or after its file, and returns the file if it has one.
func formFile(c echo.Context) (multipart.File, string, error) {
	file, header, err := c.Request().FormFile("file")
	switch {
	case errors.Is(err, http.ErrMissingFile) || errors.Is(err, http.ErrNotMultipart):
		return nil, "", nil
	case err != nil:
		return nil, "", unreadable(c, err)
	}
	return file, header.Filename, nil
}

// drain reads the rest of a request. A browser shows no answer until it has sent everything, and one that has
// hung up needs none.
func drain(c echo.Context) { _, _ = io.Copy(io.Discard, c.Request().Body) }
