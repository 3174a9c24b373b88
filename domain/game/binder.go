package game

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"chamberlain/domain/content"
)

// A binder holds homebrew as it is saved: a leaf to a part, by its table and ID.
type binder map[string]*leaf

// A leaf is a row and its place in the order of them all, which the dice depend on.
type leaf struct {
	content.Leaf
	place int
}

// savedLeaf has the row as the pack that it would be exported as.
type savedLeaf struct {
	Place int    `json:"place"`
	Pack  string `json:"pack"`
}

func (l *leaf) MarshalJSON() ([]byte, error) {
	text, err := content.Bind(l.Leaf).YAML()
	if err != nil {
		return nil, err
	}
	return json.Marshal(savedLeaf{l.place, string(text)})
}

func (l *leaf) UnmarshalJSON(text []byte) error {
	var saved savedLeaf
	if err := json.Unmarshal(text, &saved); err != nil {
		return err
	}
	pack, err := content.ParsePack([]byte(saved.Pack))
	if err != nil {
		return err
	}
	leaves := pack.Leaves()
	if len(leaves) != 1 {
		return errors.New("it is not one row of homebrew")
	}
	*l = leaf{leaves[0], saved.Place}
	return nil
}

// holding returns a binder of other rows, which shares the leaves of those that have not changed.
func (b binder) holding(rows *content.Pack) binder {
	next, last := binder{}, 0
	for _, l := range b {
		last = max(last, l.place)
	}
	for _, row := range rows.Leaves() {
		name := row.Table + "/" + row.ID
		switch old := b[name]; {
		case old == nil:
			last++
			next[name] = &leaf{row, last}
		case old.Row == row.Row:
			next[name] = old
		default:
			next[name] = &leaf{row, old.place}
		}
	}
	return next
}

func (b binder) pack() *content.Pack {
	var rows []content.Leaf
	for _, l := range slices.SortedFunc(maps.Values(b), func(a, b *leaf) int { return a.place - b.place }) {
		rows = append(rows, l.Leaf)
	}
	return content.Bind(rows...)
}
