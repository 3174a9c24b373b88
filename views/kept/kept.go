// Package kept leaves out of an answer the parts of a page that the browser has already. Each part holds a marker
// whose ID names what it shows, and a request lists the markers of its page.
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
func Part(holder string, holds Holds) templ.Component { return part{inHTML, holder, holds} }

// Of is a [Part] that is drawn from a few facts and nothing else, and so need not be drawn to be named.
func Of[F comparable](holder string, facts F, draw func(F) templ.Component, holds Holds) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		inside := templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			return draw(facts).Render(ctx, w)
		})
		name := marker(maphash.String(seed, holder) ^ maphash.Comparable(seed, facts))
		return part{inHTML, holder, holds}.write(ctx, w, name, inside)
	})
}

type holdsKey struct{}

// Picture is a [Part] that is named without being drawn: an SVG picture, whose [Defs] can outlast the rest of it.
// The holder keeps one ID, so that a new picture is morphed into the old: htmx would rebuild it elsewhere as HTML,
// which draws nothing.
func Picture(holder, id string, picture templ.Component, holds Holds) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		return part{inHTML, holder, holds}.write(context.WithValue(ctx, holdsKey{}, holds), w, id, picture)
	})
}

// Defs draws its children as a picture's definitions, which are always sent unless it is a [Picture].
func Defs(holder string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		if holds, ok := ctx.Value(holdsKey{}).(Holds); ok {
			return part{inSVG, holder, holds}.Render(ctx, w)
		}
		children := templ.GetChildren(ctx)
		return templ.Join(templ.Raw("<defs>"), children, templ.Raw("</defs>")).Render(templ.ClearChildren(ctx), w)
	})
}

const untouched = " hx-morph-skip-children"

// A wrapping goes round a part. Its opening takes the holder's ID, any attribute, and the marker's ID.
type wrapping struct{ opening, closing string }

var (
	inHTML = wrapping{`<div id="%s" class="drawing"%s><span id="%s" class="picture" hidden` + untouched + `></span>`,
		"</div>"}
	inSVG = wrapping{`<defs id="%s"%s><g id="%s" class="picture"` + untouched + `></g>`, "</defs>"}
)

type part struct {
	wrapping
	holder string
	holds  Holds
}

var seed = maphash.MakeSeed()

func marker(hash uint64) string { return "part-" + strconv.FormatUint(hash, 36) }

// Render draws the children even if they are left out, since a page numbers its forms as it draws them.
func (p part) Render(ctx context.Context, w io.Writer) error {
	children := templ.GetChildren(ctx)
	html, err := templ.ToGoHTML(templ.ClearChildren(ctx), children)
	if err != nil {
		return err
	}
	return p.write(ctx, w, marker(maphash.String(seed, string(html))), templ.Raw(html))
}

func (p part) write(ctx context.Context, w io.Writer, id string, inside templ.Component) error {
	skip := ""
	if p.holds(id) {
		skip, inside = untouched, templ.NopComponent
	}
	opening := fmt.Sprintf(p.opening, p.holder, skip, id)
	return templ.Join(templ.Raw(opening), inside, templ.Raw(p.closing)).Render(ctx, w)
}
