package views

import (
	"context"
	"html"
	"io"

	"chamberlain/domain/adventure"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// simpleMarkdown has no parser for HTML, images or addresses, so those stay as they were typed.
var simpleMarkdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewListParser(), 1), util.Prioritized(parser.NewListItemParser(), 2),
			util.Prioritized(parser.NewATXHeadingParser(), 3), util.Prioritized(parser.NewBlockquoteParser(), 4),
			util.Prioritized(indented{parser.NewParagraphParser()}, 5)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(links{}, 2),
			util.Prioritized(parser.NewEmphasisParser(), 3)))),
	goldmark.WithRendererOptions(markup.WithHardWraps(), renderer.WithNodeRenderers(util.Prioritized(links{}, 1))))

// indented takes a line that would otherwise be code, and so be dropped.
type indented struct{ parser.BlockParser }

func (indented) CanAcceptIndentedLine() bool { return true }

// A linker draws a link that comes after some text. It is nil for a text that has none.
type linker func(link, after string) templ.Component

// markdown draws what an author has typed.
func markdown(typed string, draw linker) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		source := []byte(typed)
		tree := simpleMarkdown.Parser().Parse(text.NewReader(source))
		_ = ast.Walk(tree, func(node ast.Node, _ bool) (ast.WalkStatus, error) {
			switch node := node.(type) {
			case *ast.Heading: // which lies within a row, or a handout
				node.Level = 4
			case *linkNode:
				node.draw = func(w io.Writer) error {
					if draw == nil {
						_, err := io.WriteString(w, html.EscapeString(node.typed))
						return err
					}
					return draw(node.link, typed[:node.start]).Render(ctx, w)
				}
			}
			return ast.WalkContinue, nil
		})
		return simpleMarkdown.Renderer().Render(w, source, tree)
	})
}

type linkNode struct {
	ast.BaseInline
	link, typed string
	start       int // in the whole text
	draw        func(io.Writer) error
}

var linkKind = ast.NewNodeKind("Link to a thing")

func (*linkNode) Kind() ast.NodeKind { return linkKind }

func (n *linkNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// links parses and draws those of an adventure's notes.
type links struct{}

func (links) Trigger() []byte { return []byte("[") }

func (links) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, place := block.PeekLine()
	link, length := adventure.LinkAt(line)
	if length == 0 {
		return nil
	}
	block.Advance(length)
	return &linkNode{link: link, typed: string(line[:length]), start: place.Start}
}

func (links) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(linkKind, func(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		return ast.WalkContinue, node.(*linkNode).draw(w)
	})
}
