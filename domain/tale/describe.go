package tale

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/lore"
	"chamberlain/domain/sift"
)

// traceChance is the percentage of chambers in which the ruin has left a mark.
const traceChance = 60

// describe gives a draft its light, its furniture and the words to read aloud.
func (f floor) describe(draft *encounter.Chamber, room *lore.Room) {
	features := freshFirst(f.Teller, room.Features, func(feature lore.Feature) string { return feature.Text })
	if !draft.Plan.Large() {
		features = features[:2]
	}
	traces := f.tracesFor(draft)
	aloud := []string{f.freshest(room.Openings, nil)}
	draft.Light, draft.Features = content.OneOf(f.s, f.place.Lights), draft.Fixtures()
	levers := sift.Where(draft.Features, func(feature encounter.Feature) bool { return feature.Works != "" })
	for i, feature := range features {
		text, note := f.plain(feature.Text, nil), f.plain(feature.Note, f.blanks())
		if i+len(traces)+len(levers) < 2 || i == 0 && len(traces) < 2 { // three or four sentences are enough
			aloud = append(aloud, text)
		} else { // the GM has it all to tell, if anyone looks
			note = text + " " + note
		}
		piece := f.Tables.Furniture.Get(feature.As)
		f.stand(draft, encounter.Feature{Name: feature.Name, Icon: piece.Icon, Note: note, Rolled: true},
			!slices.Contains(freeStanding, piece.ID))
	}
	for _, trace := range traces {
		text := f.plain(trace.Text, nil)
		aloud, draft.Features = append(aloud, text), append(draft.Features, encounter.Feature{
			Name: incipit(text), Icon: content.TraceIcon, Rolled: true,
			Note: f.plain(trace.Note, blanks{"foe": f.foe()}),
		})
	}
	for _, lever := range levers {
		aloud = append(aloud, f.Tables.Items.Get(lever.Works).Text)
	}
	draft.Text = strings.Join(aloud, " ")
}

// incipit names a sentence by its first words, so that a GM can find it among those to read aloud.
func incipit(sentence string) string {
	const most = 32
	if len(sentence) > most {
		sentence = sentence[:strings.LastIndex(sentence[:most+1], " ")]
	}
	return "“" + strings.TrimRight(sentence, ",.:;") + "…”"
}

// tracesFor picks what a chamber shows of the past and of the plot. The Boss Chamber has the heart of the one, and
// the adversary's has the heart of both.
func (f floor) tracesFor(c *encounter.Chamber) []lore.Trace {
	plot, foe := f.lore.Plot(f.Story.Plot), f.adversary()
	plotted := plot != nil && foe != nil
	if c.Type == content.BossChamber {
		if plotted && cmp.Or(f.Whereabouts(foe.ID), c).ID == c.ID && f.depth == f.Story.Site.Last {
			return []lore.Trace{f.past.Heart, plot.Lair}
		}
		return []lore.Trace{f.past.Heart}
	}
	traces, chance := f.past.Traces, traceChance
	if plotted && len(sift.Where(f.chambers(), f.showsPlot)) < f.plotTraces() {
		traces, chance = plot.Traces, 100
	}
	fresh := sift.Where(traces, func(t lore.Trace) bool { return f.fresh(t.Text) })
	if len(fresh) > 0 && f.s.Chance(chance) {
		return []lore.Trace{dice.Pick(f.s, fresh)}
	}
	return nil
}

// plotTraces is how many of the level's chambers show the plot: its share of those that there are.
func (f floor) plotTraces() int {
	site, all := f.Story.Site, len(f.lore.Plot(f.Story.Plot).Traces)
	by := func(depth int) int { return (all*(depth-site.First+1) + len(site.Depths()) - 1) / len(site.Depths()) }
	return min(2, by(f.depth)-by(f.depth-1))
}

func (f floor) showsPlot(c *encounter.Chamber) bool {
	plot := f.lore.Plot(f.Story.Plot)
	return plot != nil && slices.ContainsFunc(plot.Traces, func(t lore.Trace) bool {
		return strings.Contains(c.Text, gist(t.Text))
	})
}

// rumour is what town says of a chamber. One on each level may be of the plot.
func (f floor) rumour(draft *encounter.Chamber, room *lore.Room) string {
	b := blanks{"there": chamberLink(draft)}
	others := sift.Where(f.chambers(), func(c *encounter.Chamber) bool { return c.ID != draft.ID && c.Rumour != "" })
	if f.showsPlot(draft) && !slices.ContainsFunc(others, f.showsPlot) {
		if told := f.unsaid(f.lore.Plot(f.Story.Plot).Rumours, b); told != "" {
			return string(told)
		}
	}
	return string(f.fill(room.Rumour, b))
}

// freeStanding is the furniture that wants room all round it. The rest wants a wall at its back.
var freeStanding = []string{
	"table", "tomb", "brazier", "fountain", "well", "cauldron", "anvil", "cart", "slab", "bell", "stalagmites",
}

// stand adds a feature to a draft, on the best tile that is left.
func (t *Teller) stand(draft *encounter.Chamber, feature encounter.Feature, backed bool) {
	level := t.Levels[draft.Depth]
	room := level.Rooms[level.RoomOf(draft.ID)]
	var taken []dungeon.Point
	for _, piece := range draft.Furniture() {
		taken = append(taken, room.Place(piece))
	}
	feature.At = room.Offset(level.Stand(room, backed, taken, t.s))
	draft.Features = append(slices.Clip(draft.Features), feature)
}
