package exchange

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// inlineParser knows no HTML, which stays as it was typed.
var inlineParser = parser.NewParser(
	parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
	parser.WithInlineParsers(util.Prioritized(parser.NewCodeSpanParser(), 1),
		util.Prioritized(parser.NewLinkParser(), 2), util.Prioritized(parser.NewEmphasisParser(), 3)))

var (
	// A line break, a footnote's mark, an embedded picture, an anchor and Jekyll's classes.
	wordless = regexp.MustCompile(`(?i)<br\s*/?>|\[\^[^\]]*\]|!\[\[[^\]]*\.\w{3,4}(?:\\?\|\w*)?\]\]|` +
		` \^[\w-]+$|\{:.*?\}`)
	highlighted = regexp.MustCompile(`==([^=\s][^=]*)==`)
	timesSign   = regexp.MustCompile(`([\d)])\*([\d(])`)
	// Obsidian's Dice Roller: `dice: 2d6|form` or `dice: [[Note^anchor]]`.
	roller = regexp.MustCompile(`^dice[+-]?(?:-mod)?: *(.*)`)
)

// plainMarkdown reduces a line or a cell to the words that it shows. A call on another table stays.
func plainMarkdown(marked string) string {
	// The parser's work on emphasis grows faster than the text, and no result may be so long.
	if marked = tidy(marked); !strings.ContainsAny(marked, "*_`[\\<&^={") || len(marked) > 2*MaxText {
		return marked
	}
	marked = highlighted.ReplaceAllString(wordless.ReplaceAllString(marked, " "), "$1")
	source := []byte(timesSign.ReplaceAllString(strings.TrimSpace(marked), `$1\*$2`))
	words := wordsOf(inlineParser.Parse(text.NewReader(source)), source)
	return tidy(string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(words)))))
}

func wordsOf(node ast.Node, source []byte) (words []byte) {
	if leaf, ok := node.(*ast.Text); ok {
		return leaf.Value(source)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words = append(words, wordsOf(child, source)...)
	}
	rolled := roller.FindSubmatch(words)
	switch {
	case node.Kind() != ast.KindCodeSpan || rolled == nil:
		return words
	case strings.Contains(string(rolled[1]), "[["):
		return []byte("`" + string(words) + "`")
	}
	dice, _, _ := strings.Cut(string(rolled[1]), "|")
	return []byte(strings.TrimSuffix(dice, `\`))
}
