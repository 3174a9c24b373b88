// Package kept leaves out of an answer the parts of a page that the browser has already. Each part holds a marker
// whose ID is a hash of it, and a request lists the markers of its page.
package kept

import (
	"context"
	"fmt"
	"hash/maphash"
	"io"
	"strconv"

	"github.com/a-h/templ"
)

// Holds reports whether the browser has the marker with an ID.
type Holds func(id string) bool

// Part draws its children as HTML that seldom changes. Its holder is an ID that the page has no other use for.
func Part(holder string, holds Holds) templ.Component {
	return part{`<div id="%s" class="drawing"%s><span id="%s" %s hidden></span>%s</div>`, holder, holds}
}

type holdsKey struct{}

// Picture draws an SVG picture whose [Defs] can outlast the rest of it.
func Picture(picture templ.Component, holds Holds) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return picture.Render(context.WithValue(ctx, holdsKey{}, holds), w)
	})
}

// Defs draws its children as a picture's definitions, which are always sent unless it is a [Picture].
func Defs(holder string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		if holds, ok := ctx.Value(holdsKey{}).(Holds); ok {
			return part{`<defs id="%s"%s><g id="%s" %s></g>%s</defs>`, holder, holds}.Render(ctx, w)
		}
		children := templ.GetChildren(ctx)
		return templ.Join(templ.Raw("<defs>"), children, templ.Raw("</defs>")).Render(templ.ClearChildren(ctx), w)
	})
}

type part struct {
	format, holder string
	holds          Holds
}

const untouched = " hx-morph-skip-children"

var seed = maphash.MakeSeed()

// Render draws the children even if they are left out, since a page numbers its forms as it draws them.
func (p part) Render(ctx context.Context, w io.Writer) error {
	children := templ.GetChildren(ctx)
	html, err := templ.ToGoHTML(templ.ClearChildren(ctx), children)
	if err != nil {
		return err
	}
	marker, skip := "part-"+strconv.FormatUint(maphash.String(seed, string(html)), 36), ""
	if p.holds(marker) {
		html, skip = "", untouched
	}
	_, err = fmt.Fprintf(w, p.format, p.holder, skip, marker, `class="picture"`+untouched, html)
	return err
}
