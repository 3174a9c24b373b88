package webtest

import (
	"crypto/rand"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"chamberlain/views"
)

// A Form is a form of a page, filled in as a browser would send it.
type Form struct {
	Action, Label, URL string
	Values             url.Values
}

// ReadForm reads a form's element, whether or not it can be sent.
func ReadForm(_ int, element *goquery.Selection) Form {
	f := Form{
		Action: element.AttrOr("data-action", ""), Label: element.Find("button .label, button strong").Text(),
		URL: element.AttrOr("action", ""), Values: url.Values{},
	}
	for _, field := range element.Find("[name]").EachIter() {
		value := field.AttrOr("value", "")
		switch goquery.NodeName(field) {
		case "textarea":
			value = field.Text()
		case "select":
			value = field.Find("option[selected]").AttrOr("value", field.Find("option").AttrOr("value", ""))
		}
		f.Values.Set(field.AttrOr("name", ""), value)
	}
	return f
}

// FormTo makes up a form that no page offered, and that belongs to no particular moment.
func FormTo(path string, fields ...string) Form {
	return Form{Action: path, URL: path, Values: url.Values{views.FormField: {rand.Text()}}}.With(fields...)
}

// With returns the form with other values, given as name, value, name, value.
func (f Form) With(fields ...string) Form {
	f.Values = maps.Clone(f.Values)
	for pair := range slices.Chunk(fields, 2) {
		f.Values.Set(pair[0], pair[1])
	}
	return f
}

// Forms returns the page's forms that can be sent now.
func (c *Client) Forms() []Form {
	return goquery.Map(c.Page.Find("form[method=post]").Has("button:not([disabled])"), ReadForm)
}

func named(name string) func(Form) bool {
	return func(f Form) bool { return f.Action == name || f.Label == name }
}

// Offers reports whether a form that can be sent has a name as its data-action or its button's label.
func (c *Client) Offers(name string) bool { return slices.ContainsFunc(c.Forms(), named(name)) }

// Form returns the first such form.
func (c *Client) Form(name string) Form {
	c.T.Helper()
	forms := c.Forms()
	at := slices.IndexFunc(forms, named(name))
	if at < 0 {
		c.T.Fatalf("%q is not on offer on this page: %s", name, c.Text("main"))
	}
	return forms[at]
}

// Send posts a form, whatever comes of it.
func (c *Client) Send(f Form) Reply {
	c.T.Helper()
	return c.Show(c.Request(http.MethodPost, f.URL, f.Values.Encode()))
}

// Submit posts a form that must be answered with a redirect.
func (c *Client) Submit(f Form) {
	c.T.Helper()
	if r := c.Send(f); r.Status != http.StatusSeeOther {
		c.T.Fatalf("%s %v answered %d: %s", f.Action, f.Values, r.Status, c.Notice())
	}
}

// Do submits a form of the current page, with its default values but for the given fields.
func (c *Client) Do(name string, fields ...string) {
	c.T.Helper()
	c.Submit(c.Form(name).With(fields...))
}

// WantRefused checks that the game refuses such a form, and that its page names the cause.
func (c *Client) WantRefused(cause, name string, fields ...string) {
	c.T.Helper()
	c.WantRefusal(c.Send(c.Form(name).With(fields...)), http.StatusUnprocessableEntity, cause)
}

// Multipart returns the body and the content type of a form with a file and other fields.
func Multipart(name, file string, fields ...string) (body, contentType string) {
	var form strings.Builder // which takes anything, so nothing here can fail
	parts := multipart.NewWriter(&form)
	part, _ := parts.CreateFormFile("file", name)
	_, _ = io.WriteString(part, file)
	for pair := range slices.Chunk(fields, 2) {
		_ = parts.WriteField(pair[0], pair[1])
	}
	parts.Close()
	return form.String(), parts.FormDataContentType()
}

// Upload posts such a form, and shows the answer.
func (c *Client) Upload(path, name, file string, fields ...string) Reply {
	c.T.Helper()
	body, contentType := Multipart(name, file, fields...)
	c.Header.Set("Content-Type", contentType)
	r := c.Request(http.MethodPost, path, body)
	c.Header.Del("Content-Type")
	return c.Show(r)
}
