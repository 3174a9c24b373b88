package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chamberlain/domain/content"
)

// A roll table is read in three stages. The text's structure is found first: a note's grids and lists, a sheet, or
// another tool's format. Each of those gives drafts, which say what was written. Only then is a draft given its
// name, its dice and its totals.

// A tableReader gathers the drafts of one text, from its top down.
type tableReader struct {
	head    head // what has stood above since the last table
	drafts  []*draft
	leftOut []line // what belongs to no table
	note    bool   // the text is a page of notes, so loose lines are likelier prose than results
}

// draftTables finds the tables of a note, or of the sheet that it turns out to be.
func draftTables(n note, w *warnings) ([]*draft, error) {
	r := &tableReader{note: n.count(gridPart) > 0 || n.count(headingPart) > 1}
	sheet, isSheet, err := findSheet(n)
	switch {
	case err != nil:
	case isSheet:
		r.readGrid(sheet.records, false)
	default:
		err = r.readNote(n.lines)
	}
	if h := r.head; r.last() != nil && r.last().head.section != h.section && h.empty() {
		r.leftOut = append(r.leftOut, line{row: h.section, text: h.heading}) // it may be a last row, above a rule
	}
	r.forget()
	switch {
	case err != nil:
		return nil, err
	case len(r.drafts) == 0 && htmlTable.MatchString(n.body):
		return nil, errors.New("this is an HTML table: copy it from the page, and paste that")
	case len(r.drafts) == 0:
		return nil, errors.New("there is no roll table here, only headings, prose or code: " +
			"a table has numbered rows, is a list, or has one result to a line")
	}
	w.leftOut(r.leftOut)
	return r.drafts, nil
}

var htmlTable = regexp.MustCompile(`(?im)^\s*<table\b`)

func (r *tableReader) readNote(lines []line) error {
	for i, l := range lines {
		if err := pastNumberLimits(l, i == 0); err != nil {
			return err
		}
	}
	for lines = r.withoutStrays(lines); len(lines) > 0 && len(r.drafts) <= MaxTables; {
		first, n := lines[0], 1
		switch first.part {
		case headingPart:
			r.above(first)
		case anchorPart:
			if last := r.last(); last != nil && last.anchor == "" && r.head.empty() {
				last.anchor, last.rank = first.raw[1:], sure
			}
		case codePart:
			r.leftOut = append(r.leftOut, first)
		case gridPart:
			for n < len(lines) && lines[n].part == gridPart && !lines[n].header {
				n++
			}
			records, err := recordsOf(lines[:n])
			if err != nil {
				return err
			}
			r.readGrid(records, first.header)
		case wordsPart:
			n = passage(lines)
			r.readPassage(lines[:n], n < len(lines) && slices.Contains([]part{wordsPart, gridPart}, lines[n].part))
		case rulePart, dressPart:
		}
		lines = lines[n:]
	}
	return nil
}

// withoutStrays leaves out what only interrupts a table's rows: a command, or a page's number and its running head.
func (r *tableReader) withoutStrays(lines []line) (kept []line) {
	var last number
	parted := false // the rows' own numbers stand alone
	for i := 0; i < len(lines); i++ {
		l, below := lines[i], lines[i+1:min(len(lines), i+5)]
		next := slices.IndexFunc(below, line.numbered)
		switch {
		case l.part == codePart && !l.gap && len(below) > 0 && !below[0].gap:
			r.leftOut = append(r.leftOut, l)
		case l.onlyNumber() && !parted && last.numbered() && !l.follows(last) && next >= 0 && below[next].follows(last):
			r.leftOut, i = append(r.leftOut, lines[i:i+1+next]...), i+next
		default:
			kept, last, parted = append(kept, l), cmp.Or(l.number, last), parted || l.onlyNumber()
		}
	}
	return kept
}

// last returns the latest draft, or nil.
func (r *tableReader) last() *draft {
	if len(r.drafts) == 0 {
		return nil
	}
	return r.drafts[len(r.drafts)-1]
}

// add takes a draft, with what stood above it. One that carries on the numbers of the last is a part of that: it was
// set beside it, or on the next page.
func (r *tableReader) add(d *draft) {
	d.head, d.dice = r.head, cmp.Or(d.dice, r.head.dice)
	if d.continues(r.last()) {
		if h := r.head; h.section != r.last().head.section && h.heading != r.last().head.heading {
			r.leftOut = append(r.leftOut, line{row: h.section, text: h.heading})
		}
		r.last().join(d)
		r.forget()
	} else {
		r.drafts = append(r.drafts, d)
	}
	r.head = head{heading: r.head.heading, section: r.head.section, hints: []string{d.dice}}
}

// importTables finishes drafts. Where a text has several, one with a fault is left out by name, and so is one that
// is less surely a table than the rest, unless it is ticked.
func (in *importer) importTables(drafts []*draft) (Import, error) {
	if len(drafts) > MaxTables {
		return Import{}, tooMany("tables", MaxTables)
	}
	best := slices.MinFunc(drafts, byRank).rank
	names := newNames(drafts, best, in.freeTitle())
	found := Import{Kind: KindTable, Pack: &content.Pack{}}
	var faults []error
	var doubted []string
	var columns content.Table[content.RollTable]
	for _, d := range drafts {
		table, err := d.finish(names.given[d], &in.odds)
		if d.anchor != "" {
			table.Anchor = in.title + "^" + shorten(d.anchor)
		}
		switch {
		case err != nil && len(drafts) == 1:
			return Import{}, err
		case err != nil:
			cause, _, _ := strings.Cut(err.Error(), "\n")
			faults = append(faults, fmt.Errorf("the table %s: %w", quote(table.Name), err))
			in.warnings.add("The table %s is left out: %s.", quote(table.Name), cause)
		case d.rank > best:
			found.Spare, doubted = append(found.Spare, table), append(doubted, quote(table.Name))
		default:
			found.Pack.Tables, columns = append(found.Pack.Tables, table), append(columns, d.byColumn(table)...)
			in.warnings.addOf(d.warnings, table.Name, len(drafts) > 1)
		}
	}
	if len(found.Pack.Tables) == 0 {
		return Import{}, errors.Join(faults...)
	}
	if len(found.Pack.Tables) > 1 {
		found.Kind = KindTables
	}
	if doubted != nil {
		in.warnings.add("What may be no roll table is left out, unless it is ticked: %s.", listed(doubted))
	}
	for _, table := range columns[:min(len(columns), MaxTables-len(drafts))] {
		table.Entry = names.claim(table.Name)
		found.Spare = append(found.Spare, table)
	}
	return found, nil
}
