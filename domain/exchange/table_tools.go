package exchange

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
)

// otherTools are the texts that would pass for lines of results, and are something else.
var otherTools = []struct {
	*regexp.Regexp
	what string
}{
	{
		regexp.MustCompile(`(?m)^\$?output *(?:=.*\[|\n+[ \t]+\S)|^\w+ *= *\{import:|^[ \t]+\S.*[^\s^]\^[\d./]+ *$|` +
			`^\w+ *\n+[ \t]+[^-*\s].*[^\[]\[[a-z][\w.]*\](?:[^(\]]|$)`),
		"a Perchance generator, whose lists are not read: paste one list, without its brackets and odds",
	},
	{
		regexp.MustCompile(`^[\t\n]*\t(?:(?:F|D[A-Z]{1,3}|S[DU]{1,2})[\t\n]+){4,}$`),
		"a donjon map in TSV, which is not read: of maps, only a One Page Dungeon's JSON is",
	},
	{
		regexp.MustCompile(`(?is)(?:^|\n)table: *\S.*\[[@#!][^\]\n]+\]`),
		"an Inspiration Pad generator, which is not read: paste one table's rows",
	},
	{
		regexp.MustCompile(`(?m)^\s*(?:gen_data\[.*\]|(?:const|let|var) \w+) *= *[\[{]`),
		"a generator's code, as donjon's is, which is not read: paste one list, without its quotation marks",
	},
	{
		regexp.MustCompile(`(?m)^;\w.*\n\d+,.*\[[\w .]+\]`),
		"an Abulafia generator, which is not read: paste one list, under the header weight,result",
	},
	{regexp.MustCompile(`&\{template:\w+\}`), "a Roll20 macro, which is not read: export its tables with TableExport"},
	{regexp.MustCompile(`^\s*<\?xml\b`), "XML, which is not read: export the table as text or CSV"},
	{
		regexp.MustCompile(`(?im)^\s*(?:\[(?:table|list)\b[^\]]*\]\s*\[(?:tr|\*)|\{\|(?: *\w+=| *$))`),
		"a forum's or a wiki's markup: copy the table from the page, and paste that",
	},
}

// readTables reads any text that holds roll tables, and nothing else.
func (in *importer) readTables(text string) (Import, error) {
	n, err := readNote(text)
	if err != nil {
		return Import{}, err
	}
	return in.readNoted(n)
}

func (in *importer) readNoted(n note) (Import, error) {
	text := n.unfenced
	for _, tool := range otherTools {
		if n.count(gridPart) == 0 && tool.MatchString(text) {
			return Import{}, errors.New("this is " + tool.what)
		}
	}
	if roll20Command.MatchString(text) {
		return in.importTables(draftRoll20(text, &in.warnings))
	}
	drafts, err := draftTables(n, &in.warnings)
	if err != nil {
		return Import{}, err
	}
	return in.importTables(drafts)
}

var (
	roll20Command = regexp.MustCompile(`(?m)^[ \t]*!import-table(-item)? +--(.*)`)
	roll20Escape  = regexp.MustCompile(`<%%(\d{1,3})%%>`)
	roll20Call    = regexp.MustCompile(`\[\[ *(\d?)t\[([^\[\]]+)\] *\]\]`)
	roll20Roll    = regexp.MustCompile(`\[\[([^\[\]]+)\]\]`)
)

// draftRoll20 reads the commands that Roll20's TableExport writes: "!import-table-item --Cargo --Salt --5 --".
func draftRoll20(text string, w *warnings) (drafts []*draft) {
	var leftOut []line
	named, row := map[string]*draft{}, 0
	for raw := range strings.Lines(text) {
		row++
		command := roll20Command.FindStringSubmatch(raw)
		if command == nil {
			if tidy(raw) != "" {
				leftOut = append(leftOut, line{row: row, raw: raw})
			}
			continue
		}
		args := record{cells: tidyCells(strings.Split(command[2], " --"))}
		d := named[args.cell(0)]
		if d == nil {
			d = &draft{by: byWeight, head: head{heading: roll20Words(args.cell(0)), section: row}}
			named[args.cell(0)], drafts = d, append(drafts, d)
		}
		if command[1] != "" {
			words := roll20Words(args.cell(1))
			share, err := parseWeight(cmp.Or(args.cell(2), "1"))
			d.rows = append(d.rows, draftRow{weight: share, cells: []string{words}})
			d.fault(row, cmp.Or(err, checkResult(words)))
		}
	}
	w.leftOut(leftOut)
	return drafts
}

// roll20Words makes "[[1d4]]" dice, and "[[1t[Gems]]]" a call on that table.
func roll20Words(text string) string {
	text = roll20Escape.ReplaceAllStringFunc(text, func(escape string) string {
		return string(rune(whole(strings.Trim(escape, "<%>"))))
	})
	return roll20Call.ReplaceAllStringFunc(roll20Roll.ReplaceAllString(text, "$1"), func(call string) string {
		parts := roll20Call.FindStringSubmatch(call)
		return strings.TrimSuffix(strings.Repeat("[["+parts[2]+"]], ", max(1, whole(parts[1]))), ", ")
	})
}
