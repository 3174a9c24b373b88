package handlers

import (
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"chamberlain/domain/content"
	"chamberlain/domain/table"
)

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
