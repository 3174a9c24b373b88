package content

import "slices"

func (c *checker) grade(g *Grade) {
	c.need(g.Name != "" && len(g.Curios) > 0 && len(g.Items) > 0, "needs a name, curios and items")
	refer(c, "item", c.pack.Items, g.Items...)
}

func (c *checker) trap(t *Trap) {
	c.named(t.Entry)
	among(c, "strikes", t.Strikes, OneHero, FrontRow, WholeParty)
	among(c, "inflicts", t.Inflicts, "", Poisoned, Asleep, Paralysed)
	among(c, "mischief", t.Mischief, "", Teleports, Rusts, Corrodes)
	c.need(t.Damage.Count > 0 || t.Inflicts != "" || t.Mischief != "", "does nothing")
	c.need(len(t.Triggers) > 0 && len(t.Springs) > 0, "needs triggers and springs")
}

func (c *checker) chamber(t *ChamberType) {
	c.named(t.Entry)
	c.need(t.Faces.Friendly+t.Faces.Neutral+t.Faces.Hostile == 10, "faces must add up to 10")
	c.need(t.Size.Within(3, 9), "size must lie from 3 to 9")
	c.need(len(t.Varieties) >= 4, "needs four varieties")
	c.need(len(t.Senses) > 0 && len(t.Caches) > 0, "needs senses and caches")
	for _, v := range t.Varieties {
		c.need(v.Name != "" && len(v.Titles) > 0 && len(v.Openings) > 0 && len(v.Notes) > 0 && len(v.Features) >= 3,
			"variety %q needs a name, titles, openings, notes and three features", v.Name)
		for _, f := range v.Features {
			c.need(f.Name != "" && f.Icon != "" && f.Text != "" && f.Note != "",
				"feature %q needs a name, an icon, a text and a note", f.Name)
		}
	}
	for i, faces := range []int{t.Faces.Friendly, t.Faces.Neutral, t.Faces.Hostile} {
		if faces > 0 {
			c.peopled(t, Dispositions[i])
		}
	}
}

// peopled checks that a disposition's faces find someone in a type of chamber, at every depth.
func (c *checker) peopled(t *ChamberType, d Disposition) {
	for depth := 1; depth <= MaxDepth; depth++ {
		leads := func(e *Encounter) bool { return e != nil && e.Leads(t.ID, depth, d) }
		if !slices.ContainsFunc(c.pack.Encounters, leads) {
			c.need(false, "no %s encounter may appear in it at depth %d", d, depth)
			return
		}
	}
}

func (c *checker) theme(t *Theme) {
	c.need(t.Name != "" && t.Arrival != "" && len(t.Senses) > 0 && len(t.Halls) > 0,
		"needs a name, an arrival, senses and halls")
	c.need(t.Depth >= 1 && t.Depth <= MaxDepth, "depth must lie from 1 to %d", MaxDepth)
	refer(c, "chamber type", c.pack.Chambers, t.Favours...)
	if t.Boss != "" {
		refer(c, "encounter", c.pack.Encounters, t.Boss)
	}
}
