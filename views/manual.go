package views

import (
	"bytes"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"chamberlain/docs"
)

// A topic is what stands under one heading of a page of the manual.
type topic struct {
	Anchor, Title string
	HTML          string
	words         string // to search in
}

var (
	ruleTopics = sync.OnceValue(func() []topic { return topicsOf(docs.Rules) })
	keyTopics  = sync.OnceValue(func() []topic { return topicsOf(docs.Keys) })
)

// topicsOf cuts a page at its headings, and drops those that only head others.
func topicsOf(page []byte) (topics []topic) {
	manual := goldmark.New(goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	for block := manual.Parser().Parse(text.NewReader(page)).FirstChild(); block != nil; {
		anchor, _ := block.AttributeString("id")
		t, html := topic{Anchor: string(anchor.([]byte)), Title: wordsOf(block, page)}, bytes.Buffer{}
		for block = block.NextSibling(); block != nil && block.Kind() != ast.KindHeading; block = block.NextSibling() {
			relink(block)
			_ = manual.Renderer().Render(&html, page, block) // a buffer takes all that it is given
			t.words += " " + wordsOf(block, page)
		}
		if t.HTML = html.String(); t.HTML != "" {
			topics = append(topics, t)
		}
	}
	return topics
}

func wordsOf(block ast.Node, page []byte) string {
	var words []string
	_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if t, ok := node.(*ast.Text); ok && entering {
			words = append(words, strings.Fields(string(t.Value(page)))...)
		}
		return ast.WalkContinue, nil
	})
	return strings.Join(words, " ")
}

// allRules is the reference's query that finds every rule, since a search may have left out the one that is linked to.
const allRules = "?q=rules"

// relink leaves only its words of a link to another page, which the program does not have.
func relink(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch link, ok := node.(*ast.Link); {
		case !ok:
			relink(node)
		case bytes.HasPrefix(link.Destination, []byte("#")):
			link.Destination = append([]byte(allRules), link.Destination...)
		default:
			for link.HasChildren() {
				node = link.FirstChild()
				parent.InsertBefore(parent, link, node)
			}
			parent.RemoveChild(parent, link)
		}
	}
}
