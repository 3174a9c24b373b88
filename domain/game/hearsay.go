package game

import (
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/event"
)

// heardOf reports whether the party has had a person's word, a chamber's rumour or a faction's name.
func (s *State) heardOf(id string) bool { return slices.Contains(s.Progress.Heard, id) }

// hear reads notes aloud, and puts on the party's map the chambers that they name.
func (p *play) hear(notes adventure.Notes) {
	if notes == "" {
		return
	}
	p.log.Tell(event.Story, p.Book().Aloud(notes))
	for _, link := range slices.Compact(notes.Links()) {
		if c := p.Chambers[link]; c != nil && !c.Entered && !p.IsLone(c) {
			level := p.Levels[c.Depth]
			level.Show(p.editKnown(c.Depth), level.Rooms[level.RoomOf(c.ID)].Points())
			p.log.Tellf(event.Good, "The party marks %s on its map of level %d.", event.The(c.Name, true), c.Depth)
			p.recordLead(c)
		}
	}
}

// gossip is the one rumour that a visit to town brings: of a chamber that the party has yet to enter, as deep as it
// has been or else one level deeper. Any news of the dungeon comes with it, and one roll of the level's own rumours.
func (p *play) gossip() {
	p.Progress.Gossiped = true
	news, talk := p.hearNews(), p.hearTalk()
	for _, depth := range []int{p.Tally.Deepest, p.Tally.Deepest + 1} {
		depth = p.Site().Nearest(depth)
		for _, room := range p.chart(depth).Rooms {
			if c := p.Chambers[room.Chamber]; c.Rumour != "" && !c.Entered && !p.heardOf(c.ID) {
				p.Progress.Heard = noted(p.Progress.Heard, c.ID)
				p.hear(adventure.Notes(c.Rumour))
				return
			}
		}
	}
	if !news && !talk {
		p.log.Tell(event.Plain, "The talk is all of prices and the weather.")
	}
}
