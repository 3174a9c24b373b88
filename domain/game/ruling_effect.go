package game

import (
	"cmp"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/refuse"
	"chamberlain/domain/town"
)

var effectLabels = map[content.Deed]string{
	content.Turn: "change their mood", content.Settle: "settle the encounter", content.Enlist: "make allies",
	content.Depart: "have them leave", content.Attack: "start the fight",
}

// applyEffect does as a ruling what a choice can do by its script. The GM's amounts owe nothing to the depth.
func applyEffect(p *play, f *form) func() {
	e, name := f.effect(read(f, field.Deed), ""), readOr(f, field.Name, "")
	hero, picked := p.Party.Living()[0], f.Has(field.Who)
	if picked {
		hero = f.hero(field.Who)
		f.Need(hero.HP > 0, "%s is dead.", hero.Name)
	}
	id, met := p.foremost()
	copies := 1
	switch {
	case e.Do == content.GiveItem:
		copies = readOr(f, field.HowMany, 1)
	case e.Do == content.Yield:
		f.Need(f.here().Treasure.Waiting(), "There is no treasure here.")
	case !e.Do.OfMeeting():
	case p.Fight != nil:
		f.Need(p.Fight.Duel == nil, "A duel can only be called off.")
		f.Need(e.Do == content.Turn && e.What != string(content.Hostile) || e.Do == content.Settle ||
			e.Do == content.Depart, "Not during a fight.")
	case f.Need(met, "The party faces nobody."):
		f.Check(p.canRule(e, p.meeting(id)))
	}
	return p.ruling(f, func() {
		heroID := hero.ID
		p.label = cmp.Or(effectLabels[e.Do], p.label)
		if e.Do.OfMeeting() && p.Fight != nil {
			if id, met = p.breakOff(); !met {
				return
			}
		}
		o := p.outcome(id, heroID)
		o.depth, o.ruled, o.picked = 0, true, picked
		if name != "" || !met {
			o.stranger = stranger(name)
		}
		if e.Do.OfMeeting() {
			o.tellOf(e.Do)
		}
		o.unfold(slices.Repeat([]content.Effect{e}, copies))
	})
}

// stranger is someone who joins the party from nowhere, and may have a name.
func stranger(name string) *content.Encounter {
	entry := content.Entry{Name: cmp.Or(name, "Stranger"), Icon: content.StrangerIcon}
	return &content.Encounter{Entry: entry, Proper: name != ""}
}

// tellOf says what a script would have said in its own words. A boss that comes to terms gives up its drops.
func (o outcome) tellOf(deed content.Deed) {
	who, drops := o.Kind(o.meeting).The(), o.meeting.Band.Drops(o.Content)
	switch deed {
	case content.Trade:
		o.tellRuling(true, "The party can trade with %s.", who)
	case content.Mark:
		o.tellRuling(false, "The party has other choices with %s.", who)
	case content.Depart:
		o.tellRuling(true, "The party sees the last of %s.", who)
		if len(drops) > 0 {
			o.tellRuling(false, "Gone with them: %s.", encounter.ItemList(o.Content, drops))
		}
	case content.Settle, content.Enlist:
		o.tellRuling(true, "The party comes to terms with %s.", who)
		if len(drops) > 0 {
			o.takeDrops(drops)
		}
	}
}

// effect reads one, and checks it as a pack's would be checked.
func (f *form) effect(deed content.Deed, say string) content.Effect {
	e := content.Effect{Say: say, Do: deed, What: f.Get(field.What), Amount: readOr(f, field.Sum, 0)}
	if item := optionalRow(f, field.Item); item != nil {
		e.Items = []string{item.ID}
	} else if e.Do == content.Trade {
		e.Items = town.Shop(f.state.Content).Items
	}
	if f.Has(field.Pool) {
		f.Check(refuse.Typed(e.Dice.UnmarshalText([]byte(f.Get(field.Pool)))))
	}
	switch deed {
	case content.Remember:
		var err error
		e.What, err = field.Mark.Read(e.What)
		f.Check(err)
	case content.ShowHandout:
		entry(f, f.state.Written.Handouts, field.What)
	case content.Sway:
		entry(f, f.state.Written.Factions, field.What)
	}
	f.Check(refuse.Typed(f.state.Content.CheckEffects(e)))
	return e
}

func (s *State) canRule(e content.Effect, m *encounter.Meeting) error {
	switch {
	case e.Do == content.Trade && m.Hostile():
		return refuse.Reason("Those who are hostile will not trade. Change their mood first.")
	case e.Do == content.Turn && e.What == string(m.Disposition):
		return refuse.Because("They are %s already.", m.Disposition)
	case e.Do == content.Enlist:
		return s.Party.CanAlly(1)
	}
	return nil
}

// breakOff stops the fight for a parley, and returns the meeting with those who are left, if any are.
func (p *play) breakOff() (MeetingID, bool) {
	fight := p.Fight
	p.tellRuling(true, "The fighting stops.")
	p.battle().End(combat.Stopped)
	p.closeFight()
	if id := fight.Source.MeetingID; id.Chamber != "" {
		return id, p.meeting(id).Present()
	}
	if left := encounter.Standing(p.Content, fight.Enemies); len(left) > 0 {
		if yielded := encounter.Yielded(p.Content, fight.Enemies); len(yielded) > 0 { // they are all one meeting again
			left, p.Passers = append(left, yielded...), nil
		}
		meeting := encounter.Meeting{Disposition: content.Hostile, Band: left, Yielded: left.Spared()}
		p.admit(Passers{Meeting: meeting, Guard: fight.Source.Guard})
	}
	return passing, p.PassersHere() != nil
}
