package exchange

import (
	"cmp"
	"slices"

	"chamberlain/domain/content"
	"chamberlain/domain/refuse"
)

// Choose keeps the tables that have some IDs, whether they were spare or not.
func (i Import) Choose(ids []string) error {
	all := slices.Concat(i.Pack.Tables, i.Spare)
	if len(ids) == 0 {
		return refuse.Reason("No table is ticked, so there is nothing to import. Go back and tick one.")
	}
	for _, id := range ids {
		if all.Get(id) == nil {
			return refuse.Unknown("table", id)
		}
	}
	i.Pack.Tables = all.Where(func(t *content.RollTable) bool { return slices.Contains(ids, t.ID) })
	return nil
}

// Rename names an imported table. It may replace another only under the name that its preview warned of.
func (i Import) Rename(table *content.RollTable, name string, base *content.Pack) error {
	name = tidyName(name)
	id := content.IDOf(name)
	others := slices.Concat(base.Tables, i.Pack.Tables).
		Where(func(t *content.RollTable) bool { return t.ID != table.ID })
	if old := cmp.Or(others.Get(id), namesake(others, name)); old != nil {
		return refuse.Because(
			"There is already a table called %s. Go back and choose another name, or remove that one.", old.Name)
	}
	if old := base.Tables.Get(table.ID); old != nil && nameKey(old.Name) == nameKey(name) {
		id = old.ID // it was renamed to this, and must be replaced and not doubled
	}
	table.ID, table.Name = id, name
	return nil
}
