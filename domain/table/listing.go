package table

import "encoding/json"

// company reads a listing's seats. If they are damaged, the game says so when it is opened.
func (l Listing) company() (c company, sound bool) {
	err := json.Unmarshal(l.Company, &c)
	return c, err == nil
}

// vacated reports whether a listing is of a player's seat that has been taken away.
func (l Listing) vacated() bool {
	if l.Role != Player {
		return false
	}
	c, sound := l.company()
	_, seated := c.seat(l.Seat)
	return sound && !seated
}

// Unkept reports whether a listing is of an import that was only looked over. It is stored as deleted,
// though nobody has deleted it.
func (l Listing) Unkept() bool {
	c, _ := l.company()
	return l.Deleted && c.Unkept
}
