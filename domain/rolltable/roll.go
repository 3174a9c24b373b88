// Package rolltable rolls a GM's own tables in full: the dice in a result, and the tables that it calls on.
package rolltable

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dice/formula"
	"chamberlain/domain/event"
)

// The limits of one roll.
const (
	MaxDepth = 10  // tables within one another
	MaxRolls = 100 // of tables and of the dice in their results, all told
	maxText  = 8000
	maxTries = 50 // at a row that is not being rolled already
)

// An Outcome is what a table gave.
type Outcome struct {
	Text    string
	Rolls   []event.Roll
	Trouble []string // why any call was not followed, in sentences
}

// Told returns the result with any trouble after it.
func (o Outcome) Told() string {
	if o.Trouble == nil {
		return o.Text
	}
	return o.Text + " (" + strings.Join(o.Trouble, " ") + ")"
}

// Roll rolls one of some tables.
func Roll(tables content.Table[content.RollTable], t *content.RollTable, r dice.Roller) Outcome {
	roll := &rolling{index: content.IndexTables(tables), roller: r}
	roll.Text = cmp.Or(roll.table(t), "no row has that number.")
	return roll.Outcome
}

type rolling struct {
	Outcome
	index   content.TableIndex
	roller  dice.Roller
	open    []opening // the rows whose calls are being followed, outermost first
	written int
}

type opening struct {
	table *content.RollTable
	row   int
}

func (r *rolling) trouble(format string, args ...any) {
	if why := fmt.Sprintf(format, args...); !slices.Contains(r.Trouble, why) {
		r.Trouble = append(r.Trouble, why)
	}
}

func (r *rolling) spent() bool {
	if len(r.Rolls) < MaxRolls && r.written < maxText {
		return false
	}
	r.trouble("That is as much as one roll may give, so the rest is not rolled.")
	return true
}

// table rolls again on a row that is being rolled already, as "roll twice more" asks its reader to.
func (r *rolling) table(t *content.RollTable) string {
	f, err := formula.Parse(t.Formula)
	for tries := 0; err == nil && tries < maxTries; tries++ {
		var result formula.Result
		if result, err = f.Roll(r.roller, dice.Bookkeeping); err != nil {
			break
		}
		within := func(o opening) bool { return o.table == t && t.Rows[o.row].Range.Holds(result.Total) }
		if !slices.ContainsFunc(r.open, within) {
			r.note(f, result, t)
			return r.rows(t, result.Total)
		}
	}
	if err != nil {
		r.trouble("%s cannot be rolled: %v", t.Name, err)
		return t.Name
	}
	var loop []string
	for _, o := range r.open[slices.IndexFunc(r.open, func(o opening) bool { return o.table == t }):] {
		loop = append(loop, o.table.Name)
	}
	r.trouble("The tables call each other in a loop, %s → %s, so the rolling stops there.",
		strings.Join(loop, " → "), t.Name)
	return t.Name
}

// note keeps a roll, under its table's name if another has called on that.
func (r *rolling) note(f *formula.Formula, result formula.Result, of *content.RollTable) {
	shown := fmt.Sprint(f, " ", result.Total)
	if of != nil && len(r.open) > 0 {
		shown = of.Name + " " + shown
	}
	r.Rolls = append(r.Rolls, event.Roll{Dice: shown, Sum: f.Meaning() + " " + result.Working})
}

func (r *rolling) rows(t *content.RollTable, total int) string {
	var results []string
	for i, row := range t.Rows {
		if !row.Range.Holds(total) || results != nil && r.spent() {
			continue
		}
		r.open, r.written = append(r.open, opening{t, i}), r.written+len(row.Text)
		var text strings.Builder
		for _, p := range piecesOf(row.Text, t, r.index) {
			text.WriteString(r.piece(p))
		}
		r.open, results = r.open[:len(r.open)-1], append(results, text.String())
	}
	return strings.Join(results, " Also: ")
}

func (r *rolling) piece(p piece) string {
	switch {
	case p.missing:
		r.trouble("There is no table called %s.", p.words)
	case p.dice != nil && !r.spent():
		if result, err := p.dice.Roll(r.roller, dice.Bookkeeping); err == nil {
			r.note(p.dice, result, nil)
			return strconv.Itoa(result.Total)
		}
	case p.table != nil && len(r.open) >= MaxDepth:
		r.trouble("Tables call each other %d deep at most, so %s is not rolled.", MaxDepth, p.table.Name)
	case p.table != nil && !r.spent():
		return r.call(p)
	}
	return p.words
}

func (r *rolling) call(p piece) string {
	times := p.times
	if p.count != nil {
		times, _ = strconv.Atoi(r.piece(piece{dice: p.count})) // which is not at all, if the rolls are spent
	}
	var results []string
	for ; times > 0 && !r.spent(); times-- {
		before := len(r.Trouble)
		results = append(results, cmp.Or(r.table(p.table), "nothing"))
		if len(r.Trouble) > before {
			break
		}
	}
	if p.spoken {
		return p.words + " (" + strings.Join(results, "; ") + ")"
	}
	return strings.Join(results, "; ")
}

// Endless returns the tables of which every row calls on a table that is no better, so that no roll of them can end.
func Endless(tables content.Table[content.RollTable]) content.Table[content.RollTable] {
	type row struct {
		of    *content.RollTable
		waits int // on calls that are not yet known to end
	}
	index, callers := content.IndexTables(tables), map[*content.RollTable][]*row{}
	ends, ending := map[*content.RollTable]bool{}, content.Table[content.RollTable]{}
	settle := func(r *row) {
		if r.waits == 0 && !ends[r.of] {
			ends[r.of], ending = true, append(ending, r.of)
		}
	}
	for _, t := range tables {
		for _, written := range t.Rows {
			r := &row{of: t}
			for _, p := range callsOf(written.Text, t, index) {
				if p.table != nil {
					r.waits, callers[p.table] = r.waits+1, append(callers[p.table], r)
				}
			}
			if settle(r); ends[t] {
				break
			}
		}
	}
	for i := 0; i < len(ending); i++ { //nolint:intrange // the list grows
		for _, r := range callers[ending[i]] {
			r.waits--
			settle(r)
		}
	}
	return tables.Where(func(t *content.RollTable) bool { return !ends[t] })
}
