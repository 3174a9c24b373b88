package views

import (
	"bufio"
	"fmt"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"chamberlain/views/vault"
)

// A transcript writes what an author has typed again, with only the marks that a page would heed. So nothing that
// Obsidian alone takes for a link, a tag or a script is one.
type transcript struct {
	typed  string
	source []byte
	link   func(link, after string) vault.Markdown // nil for a text that has none
}

func transcribed(typed string, link func(link, after string) vault.Markdown) vault.Markdown {
	t := transcript{typed, []byte(typed), link}
	return t.blocks(simpleMarkdown.Parser().Parse(text.NewReader(t.source)), "\n\n")
}

func (t transcript) blocks(parent ast.Node, gap string) vault.Markdown {
	var blocks []vault.Markdown
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		blocks = append(blocks, t.block(node, len(blocks)))
	}
	return vault.Join(gap, blocks...)
}

func (t transcript) block(node ast.Node, place int) vault.Markdown {
	switch node := node.(type) {
	case *ast.Heading: // which lies within a note's own
		return vault.Hang("#### ", "", t.inline(node))
	case *ast.Blockquote:
		return vault.Quote(t.blocks(node, "\n\n"))
	case *ast.List:
		return t.blocks(node, "\n")
	case *ast.ListItem:
		list := node.Parent().(*ast.List)
		mark := when(list.IsOrdered(), fmt.Sprint(list.Start+place)) + string(list.Marker) + " "
		return vault.Hang(mark, strings.Repeat(" ", len(mark)), t.blocks(node, either(list.IsTight, "\n", "\n\n")))
	}
	var lines []vault.Markdown
	for line := range strings.SplitSeq(string(t.inline(node)), "\n") {
		lines = append(lines, vault.Opening(vault.Markdown(strings.TrimSpace(line))))
	}
	return vault.Join("\n", lines...)
}

func (t transcript) inline(parent ast.Node) vault.Markdown {
	var (
		parts []vault.Markdown
		words []byte // are escaped together, since the parser may cut a mark in two
	)
	put := func(part vault.Markdown) {
		parts, words = append(parts, vault.Words(asShown(words)), part), nil
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			if words = append(words, node.Value(t.source)...); node.SoftLineBreak() || node.HardLineBreak() {
				put("\n")
			}
		case *ast.Emphasis:
			mark := vault.Markdown(strings.Repeat("*", node.Level))
			put(mark + t.inline(node) + mark)
		case *ast.CodeSpan:
			put(t.code(node))
		case *linkNode:
			if t.link == nil {
				words = append(words, node.typed...)
			} else {
				put(t.link(node.link, t.typed[:node.start]))
			}
		}
	}
	put("")
	return vault.Join("", parts...)
}

// asShown undoes the escapes in some words, as a page does.
func asShown(words []byte) string {
	var page strings.Builder
	w := bufio.NewWriterSize(&page, len(words)+1)
	markup.DefaultWriter.Write(w, words)
	_ = w.Flush() // into memory
	return html.UnescapeString(page.String())
}

// code stays code unless a plugin might run it, or it would need a longer fence.
func (t transcript) code(span *ast.CodeSpan) vault.Markdown {
	var code []byte
	for node := span.FirstChild(); node != nil; node = node.NextSibling() {
		code = append(code, node.(*ast.Text).Value(t.source)...)
	}
	if strings.ContainsAny(string(code), "`[<=%\r\n") {
		return vault.Words(string(code))
	}
	return vault.Markdown("`" + string(code) + "`")
}
