package creature

import "strconv"

// A Tag tells a creature from others of its species: "A2" among enemies, and "2" among allies. The zero Tag is none.
type Tag struct {
	Group  string `json:"group,omitempty"` // that an enemy stood in when it was tagged
	Number int    `json:"number"`
}

func (t Tag) String() string {
	if t.Number == 0 {
		return ""
	}
	return t.Group + strconv.Itoa(t.Number)
}

// Call gives the creature a name of its own.
func (c *Creature) Call(name string) { c.Name, c.Common, c.Tag = name, false, Tag{} }

// CallByTag names the creature by its species and a tag: "Goblin A2".
func (c *Creature) CallByTag(tag Tag) {
	c.Name, c.Common, c.Tag = c.Species+" "+tag.String(), false, tag
}

// CallBySpecies leaves the creature with no other name: "the Goblin".
func (c *Creature) CallBySpecies() { c.Name, c.Common, c.Tag = c.Species, true, Tag{} }
