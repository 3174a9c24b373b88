package views

import (
	"cmp"
	"fmt"
	"strings"

	"chamberlain/domain/dungeon"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
	"chamberlain/views/art"
)

// A heading is what tops the stage.
type heading struct {
	Title, Badge, Icon string
	Story              []string // to read aloud
	Sight              *scene.Sight
}

func (p *Play) heading() heading {
	sc := &p.Scene
	switch {
	case p.Desk != nil && p.Desk.Prospect != nil:
		c := p.Desk.Prospect
		return heading{Title: c.Name, Badge: either(p.Desk.Chamber.Entered, "visited", "prepared"), Story: readAloud(c)}
	case sc.Run.Lost:
		story := "Every hero is dead. This is how it ended."
		return heading{Title: "The party has fallen", Icon: art.IconDefeat, Story: []string{story}}
	case sc.Run.Over && sc.Run.Solo:
		return victory(sc.Story)
	case sc.Fight != nil:
		return fightHeading(sc)
	case founding(sc):
		return heading{Title: "The guild", Icon: art.IconGuild}
	}
	h := placeHeading(sc)
	if m := sc.Meeting; m != nil {
		h.Badge, h.Icon = string(m.Disposition), m.Icon
	}
	if sc.Run.Won {
		h.Badge = "won"
	}
	if sc.Run.Over { // a GM's table plays on
		h.Title, h.Story = sc.Story.Triumph, told(sc.Story.Ending)
	}
	return h
}

func victory(story scene.Story) heading {
	return heading{Title: story.Triumph, Icon: art.IconVictory, Story: told(story.Ending)}
}

// told is a text to read aloud, if there is one.
func told(text string) []string { return either(text != "", []string{text}, nil) }

// founding reports whether the party is still to be made, so that its ready heroes are not shown.
func founding(sc *scene.Scene) bool { return sc.Run.Founding && sc.Place.Kind == scene.InTown }

func fightHeading(sc *scene.Scene) heading {
	f := sc.Fight
	title := either(f.Duel, "A duel", "A fight")
	if c := sc.Place.Chamber; c != nil {
		title = c.Name
	}
	return heading{
		Title: dotted(title, either(f.Round == 0, "ambush", fmt.Sprint("round ", f.Round))),
		Badge: either(f.Fatigued, "fatigued", "hostile"), Icon: f.Target.Icon, Sight: sc.Sight,
	}
}

func placeHeading(sc *scene.Scene) heading {
	place, h := sc.Place, heading{Sight: sc.Sight}
	switch {
	case place.Kind == scene.InTown:
		story := either(sc.Run.Won, cmp.Or(sc.Story.Aftermath, sc.Story.Ending), sc.Story.Premise)
		return heading{Title: "Town", Icon: art.IconTown, Story: told(story)}
	case place.Kind == scene.OnRoad:
		return heading{Title: "The road", Icon: sighted(sc.Road).Icon, Badge: when(place.Threatened, "hostile")}
	case place.Chamber != nil:
		h.Title, h.Story = place.Chamber.Name, readAloud(place.Chamber)
	default:
		dark := "It is utterly dark. The party can only feel its way."
		h.Title, h.Story = place.Level, []string{either(sc.Sight.Around.Blind, dark, place.Hall)}
	}
	if sc.Meeting == nil {
		h.Story = append(h.Story, told(spaced(place.Signs...))...)
	}
	if place.Omen {
		h.Story = append(h.Story, "Cold air breathes under the door ahead. "+
			"The master of this level is behind it, and there will be no fleeing.")
	}
	return h
}

func readAloud(c *scene.Chamber) []string {
	cache := when(c.Cache != "", "You notice "+c.Cache+".")
	return []string{spaced(c.Text, strings.Join(c.Disguises, " "), cache, c.Memory)}
}

// sighted tells of who is on the road.
func sighted(road *scene.Road) entry {
	switch road.Sighting {
	case scene.Merchant:
		text := "The merchant buys at half price, and has one thing that town does not."
		return entry{Title: "A merchant", Icon: art.IconMerchant, Text: text}
	case scene.Tavern:
		tavern := entry{Title: "A tavern", Icon: art.IconTavern}
		if c := road.Recruit; c != nil {
			tavern.Text = fmt.Sprintf("%s, %s of level %d (ST %d, DX %d, IQ %d, %d HP), is looking for work.",
				c.Name, event.A(c.Species), c.Level, c.Hero.ST, c.Hero.DX, c.Hero.IQ, c.MaxHP)
		}
		return tavern
	case scene.WildVessel, scene.Monster:
		title := either(road.Sighting == scene.Monster, "A Monster", "A wild vessel")
		return entry{Title: title, Icon: road.Icon, Text: "Ahead is " + road.Team + "."}
	case scene.Summoner:
		text := fmt.Sprintf("The summoner has %s, and pays %s if beaten.",
			event.Count(road.Size, "vessel"), gold(road.Purse))
		return entry{Title: "A summoner", Icon: art.IconSummoner, Text: text}
	}
	return entry{Title: "The road is clear", Icon: art.IconRoad}
}

// status is the line in the bar.
func (p *Play) status() string {
	place, party := p.Scene.Place, p.Scene.Party
	var parts []string
	switch {
	case place.Kind == scene.OnRoad:
		parts = []string{"on the road"}
	case place.Kind == scene.InLoneChamber:
		parts = []string{fmt.Sprint("depth ", place.Depth)}
	case place.Kind == scene.InTown:
		parts = []string{"in town"}
	case p.Desk != nil:
		parts = []string{fmt.Sprint("level ", p.Desk.Depth), facing(p.Desk.Facing)}
	default:
		parts = []string{fmt.Sprint("level ", place.Depth),
			either(place.Astray, "bearings lost", facing(place.Facing))}
	}
	parts = append(parts, when(party.Light > 0, "light for "+event.Count(party.Light, "step")))
	for _, follower := range party.Followers {
		parts = append(parts, "escorting "+follower.The)
	}
	// A party that is being founded has no purse yet.
	return dotted(append(parts, when(!p.Scene.Run.Founding, gold(party.Gold)))...)
}

func facing(f scene.Facing) string { return "facing " + dungeon.Facing(f).String() }
