package exchange

import (
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/rolltable"
)

// unlink leaves only those links that call a table. A note links to people and places too, and those are words.
func (in *importer) unlink(found Import) {
	tables := slices.Concat(found.Pack.Tables, found.Spare)
	index := content.IndexTables(in.base.Tables, tables)
	var words, missing []string
	seen := map[content.Link]bool{}
	for _, t := range tables {
		t.Text = content.Links.ReplaceAllStringFunc(t.Text, func(text string) string {
			return content.LinkOf(text).Words()
		})
		for i, row := range t.Rows {
			t.Rows[i].Text = content.Links.ReplaceAllStringFunc(row.Text, func(text string) string {
				link := content.LinkOf(text)
				known := seen[link]
				switch seen[link] = true; {
				case index.Called(link) != nil, link.Words() == "":
					return text
				case link.Rolls:
					if !known {
						missing = append(missing, quote(link.Words()))
					}
					return text
				case !known && !isDice(link.Words()): // Roll20 sets dice in such brackets
					words = append(words, quote(link.Words()))
				}
				return link.Words()
			})
		}
	}
	if words != nil {
		in.warnings.add("Links that name no table are read as words: %s.", listed(words))
	}
	if missing != nil {
		in.warnings.add("Results call on tables that are not here yet: %s.", listed(missing))
	}
}

// loops warns of new tables that no roll can get out of.
func (w *warnings) loops(all, added content.Table[content.RollTable]) {
	if len(added) == 0 {
		return
	}
	var names []string
	for _, t := range rolltable.Endless(all) {
		if added.Get(t.ID) != nil {
			names = append(names, quote(t.Name))
		}
	}
	if names != nil {
		w.add("Every row of %s leads into a loop of tables, where the rolling will stop.", listed(names))
	}
}
