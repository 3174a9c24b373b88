package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	grids "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A note is a text with each line known for the part that it plays. Plain lines are Markdown too.
type note struct {
	lines    []line // without the empty ones, and those that only dress the page
	body     string // the text without its front matter
	unfenced string // the body without the marks round its blocks of code
}

// A part is what a line is to its note.
type part int

const (
	wordsPart   part = iota
	headingPart      // also the title of a callout
	gridPart         // a row of a pipe table
	anchorPart       // Obsidian's ^name for what stands above it
	rulePart
	codePart // code, HTML or a command, which is no table and no prose
	dressPart
)

// A line is a line of a note.
type line struct {
	part   part
	row    int
	indent int
	raw    string // without its indentation or a quotation's mark
	text   string // without any markup
	gap    bool   // an empty line is above it
	item   bool   // it opens an item of a list
	header bool   // it heads a grid
	number
}

func (l line) parted() bool { return l.gap }
func (l line) listed() bool { return l.item }

func (n note) count(p part) (found int) {
	for _, l := range n.lines {
		if l.part == p && (p != gridPart || l.header) {
			found++
		}
	}
	return found
}

var (
	// Each of its lines is a key, or stands under one. Rows between two rules are no front matter.
	frontMatter = regexp.MustCompile(`^\s*---[ \t]*\n\s*` +
		`(?:["\pL_][^:\n]*:.*\n(?:(?:["\pL_][^:\n]*:.*|[ \t#<].*|- .*|)\n)*?)?---[ \t]*\n`)
	comment  = regexp.MustCompile(`(?s)<!--.*?-->|\B%%.*?%%`)
	margin   = regexp.MustCompile(`^[ \t]*((?:>[ \t]*)+)(?:[^\d=]|\d+[.) -]|$)`)
	bullet   = regexp.MustCompile(`^(?:[-*+] (?:\[[ xX]\] )?|[•◦▪] ?)`)
	gridRule = regexp.MustCompile(`^[-:|+ \t]*(?:-[ \t:]*[|+]|[|+][ \t:]*-)[-:|+ \t]*$`)
	callout  = regexp.MustCompile(`^\[![\w-]+(?:\|[^\]]*)?\][+-]?`)
)

// blank empties the lines of a text and keeps their ends, so that those below keep their numbers.
func blank(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

func readNote(source string) (note, error) {
	n := note{body: source}
	if matter := frontMatter.FindString(source); strings.TrimSpace(source[len(matter):]) != "" {
		n.body = blank(matter) + source[len(matter):]
	}
	n.unfenced = string(unfence([]byte(n.body)))
	lines, err := splitLines(comment.ReplaceAllStringFunc(n.body, blank))
	if err != nil {
		return n, err
	}
	markBlocks(lines, true)
	for _, l := range lines {
		last := len(n.lines) - 1
		switch l.read(last < 0); {
		case gridRule.MatchString(l.raw) && l.raw != "|-" && last >= 0 && strings.Contains(n.lines[last].raw, "|"):
			n.lines[last].part, n.lines[last].header = gridPart, true
		case l.part != dressPart:
			l.gap = last >= 0 && l.row > n.lines[last].row+1
			n.lines = append(n.lines, l)
		}
	}
	return n, nil
}

// splitLines sets each line against the margin, so that a table is found however deep it is quoted or indented.
func splitLines(text string) (lines []line, err error) {
	row, width, cells := 0, 0, 0
	for raw := range strings.Lines(strings.ReplaceAll(text, "\u00a0", " ")) {
		if quoted := margin.FindStringSubmatchIndex(raw); quoted != nil {
			raw = strings.TrimPrefix(raw[strings.LastIndexByte(raw[:quoted[3]], '>')+1:], " ")
		}
		row++
		l := line{row: row, raw: strings.TrimSpace(raw)}
		if l.raw == "" || row == 1 && sepLine.MatchString(raw) {
			width = 0
			continue
		}
		indent, _, _ := strings.Cut(raw, l.raw)
		l.indent = len(strings.ReplaceAll(indent, "\t", "    "))
		if gridRule.MatchString(l.raw) {
			width = max(width, strings.Count(l.raw, "|")) // the parser fills out each row below to this
		}
		if cells += width; cells > MaxCells {
			return nil, tooMany("cells", MaxCells)
		}
		if lines = append(lines, l); len(lines) > MaxLines {
			return nil, tooMany("lines", MaxLines)
		}
	}
	return lines, nil
}

var blockParser = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 1), util.Prioritized(parser.NewThematicBreakParser(), 2),
		util.Prioritized(parser.NewATXHeadingParser(), 3), util.Prioritized(parser.NewFencedCodeBlockParser(), 4),
		util.Prioritized(parser.NewParagraphParser(), 5)),
	parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 1)))

// wordyFence is the language of a fenced block that holds words and not code.
var wordyFence = regexp.MustCompile(`(?i)^(|te?xt|plain.*|md|markdown|[ct]sv|ad-.*)$`)

// markBlocks has the parser say which lines are headings, grids and code. It marks lines and does not rebuild them
// from the tree, which leaves out a row's spare cells and the numbers of a list.
func markBlocks(lines []line, outermost bool) {
	var source []byte
	starts := make([]int, len(lines))
	for i, l := range lines {
		if i > 0 && l.row > lines[i-1].row+1 {
			source = append(source, '\n')
		}
		starts[i], source = len(source), append(append(source, l.raw...), '\n')
	}
	at := func(offset int) int {
		i, _ := slices.BinarySearch(starts, offset+1)
		return i - 1
	}
	root := blockParser.Parse(text.NewReader(source))
	for block := root.FirstChild(); block != nil; block = block.NextSibling() {
		switch spans := block.Lines(); block := block.(type) {
		case *grids.Table:
			for row := block.FirstChild(); row != nil; row = row.NextSibling() {
				// The parser takes any line straight below a table for a row of it.
				if l := &lines[at(row.Pos())]; strings.Contains(l.raw, "|") {
					l.part = gridPart
				}
			}
		case *ast.Heading:
			// Rows with a rule below them are no heading, though Markdown would print them as one.
			if spans.Len() == 1 {
				if l := &lines[at(spans.At(0).Start)]; l.raw[0] == '#' || !opensRow(l.raw) {
					l.part, l.raw = headingPart, string(spans.Value(source))
				}
			}
		case *ast.FencedCodeBlock:
			if spans.Len() == 0 {
				continue
			}
			inside := lines[at(spans.At(0).Start) : at(spans.At(spans.Len()-1).Start)+1]
			if outermost && wordyFence.Match(block.Language(source)) {
				markBlocks(inside, false)
				continue
			}
			for i := range inside {
				inside[i].part = codePart
			}
		}
	}
}

func opensRow(raw string) bool { return bullet.MatchString(raw) || numberOf(tidy(raw)).numbered() }

// besideMarkdown knows the lines that notes hold and Markdown has no word for. The first that matches holds.
var besideMarkdown = []struct {
	*regexp.Regexp
	part part
}{
	{regexp.MustCompile("^(?:```+|~~~+)[^`]*$"), dressPart},
	{regexp.MustCompile(`^(?:[-=_*~—─] ?){3,}$|^[-=]{2}$`), rulePart},
	{regexp.MustCompile(`^[-=_*+:{}#,;|\s\x{feff}\x{200b}]*$`), dressPart},
	{regexp.MustCompile(`^\|`), gridPart},
	{regexp.MustCompile(`^\^[\w-]+$`), anchorPart},
	{regexp.MustCompile(`(?i)^</?(?:table|thead|tbody|t[rdh]|[uo]l|li)\b`), codePart},
	// Tags, pictures, HTML without words, links' definitions, and what Jekyll and the Homebrewery set pages with.
	{regexp.MustCompile(`^(?:#\pL[^\s#]*\s*)+$|^(?:!\[[^\]]*\](?:\]|\([^)]*\))\s*)+$|^\[[^\]]+\]: *(?:http|\W)\S+$|` +
		`(?i)^(?:</?(?:div|span|br|hr|p|a|img|details|center)\b[^>]*>\s*)+$|^\{[:%{]|^\\(?:page|column)$`), dressPart},
	// A button that rolls, a field of Dataview's, and a command for a chat.
	{regexp.MustCompile("^`dice[^`]*`$|^[\\w ]+:: |^[!/][a-z][\\w-]*(?: |$)"), codePart},
}

// read finds a line's words, and its part if the parser gave it none.
func (l *line) read(first bool) {
	if l.part == wordsPart {
		for _, kind := range besideMarkdown {
			if kind.MatchString(l.raw) {
				l.part = kind.part
				break
			}
		}
		switch {
		case callout.MatchString(l.raw):
			l.part, l.raw = headingPart, callout.ReplaceAllString(l.raw, "")
		case first && len(l.raw) > 1 && l.raw[0] == '#' && strings.Count(l.raw, "#") == 1 && !opensRow(l.raw):
			l.part = headingPart // typed without its space
		}
	}
	if l.part != wordsPart && l.part != headingPart {
		return
	}
	words := bullet.ReplaceAllString(l.raw, "")
	l.text = cmp.Or(plainMarkdown(words), tidy(words), tidy(l.raw))
	if l.part == wordsPart {
		l.number = numberOf(l.text)
		if cell, _, tabbed := strings.Cut(l.raw, "\t"); tabbed && l.mark == "" && tidy(cell) == l.roll {
			l.mark = "\t"
		}
		l.item = bullet.MatchString(l.raw) || l.mark == "." || l.mark == ")"
	}
}

// A pipe ends a cell unless it is escaped, or within a link or a roller.
var gridCell = regexp.MustCompile("(?:\\\\.|\\[\\[[^\\[\\]]*\\]\\]|`dice[^`]*`|[^|])*\\|")

// record splits a row of a grid into its cells.
func (l line) record() (record, error) {
	cells := gridCell.FindAllString(strings.TrimPrefix(l.raw, "|")+" |", MaxColumns+2)
	for i, cell := range cells {
		cells[i] = plainMarkdown(cell[:len(cell)-1])
	}
	if len(cells) > MaxColumns+1 {
		return record{}, fmt.Errorf("row %d: %w", l.row, errColumns)
	}
	return record{l.row, tidyCells(cells)}, nil
}
