package game

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/chronicle"
	"chamberlain/domain/combat"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/encounter"
	"chamberlain/domain/event"
	"chamberlain/domain/stir"
)

// An outcome is the effects of one choice or ruling being played out.
type outcome struct {
	*play
	id      MeetingID
	chamber *encounter.Chamber
	meeting *encounter.Meeting // nil for a ruling that is about nobody
	actor   creature.ID        // who acts for the party

	depth    int                // that a script's amounts grow with; 0 for the GM's own
	ruled    bool               // it is the GM's word
	picked   bool               // the GM has said that any favour goes to the actor
	stranger *content.Encounter // who joins the party, if not the meeting
}

func (p *play) outcome(of MeetingID, actor creature.ID) outcome {
	c, m := p.editMeeting(of)
	return outcome{play: p, id: of, chamber: c, meeting: m, actor: actor, depth: c.Depth}
}

// hero is looked up each time, since an ally's joining may move the heroes in memory.
func (o outcome) hero() *creature.Creature { return o.Party.Member(o.actor) }

func (o outcome) byDepth(amount int) int { return amount * max(o.depth, 1) }

// apply plays a list of an occupant's effects.
func (p *play) apply(effects []content.Effect, of MeetingID, hero *creature.Creature) {
	p.outcome(of, hero.ID).unfold(effects)
}

// unfold carries effects out, and returns what they read aloud.
func (o outcome) unfold(effects []content.Effect) (said []string) {
	c, here, waiting := o.chamber, o.Here(), o.chamber.Treasure.Waiting()
	// A trap on treasure that is handed over springs once all has been said, or before blows are struck.
	stillHere := func() bool {
		if waiting && !c.Treasure.Waiting() && slices.ContainsFunc(effects, handsOver) && c.Trap.Armed() {
			o.spring(c.Trap)
		}
		return o.Here() == here && !o.Party.Lost()
	}
	for _, e := range effects {
		if e.Do == content.Attack && !stillHere() {
			break
		}
		if e.Say != "" {
			words := content.Fill(content.Vary(&o.Streams.Words, e.Say), "{hero}", o.hero().Name)
			o.log.Tell(event.Story, words)
			said = append(said, words)
		}
		o.do(e)
	}
	if o.Fight == nil && stillHere() {
		o.meetNext()
		o.wakeKeeper(effects, c, o.id)
	}
	return said
}

// handsOver reports whether an effect puts the chamber's treasure in the party's hands.
func handsOver(e content.Effect) bool { return e.Do == content.Yield && e.What != content.CarriedOff }

func (o outcome) do(e content.Effect) {
	switch e.Do {
	case content.GiveGold:
		o.gold(o.byDepth(e.Amount))
	case content.GiveItem:
		item := o.Content.Items.Get(dice.Pick(&o.Streams.Play, e.Items))
		o.log.Tellf(event.Good, "The party gains %s.", encounter.Some(item, 1))
		o.Party.Receive(o.Content, &o.log, item.ID)
	case content.TakeItem:
		o.takeItem(e.Items)
	case content.Mend:
		o.mend(e.Dice)
	case content.Harm:
		o.graze(o.hero(), e.Dice, o.depth)
	case content.Inflict:
		if o.Party.Inflict(o.hero(), content.Condition(e.What)) {
			o.suffer("%s is %s.", o.hero().Name, e.What)
		}
	case content.Teach:
		o.teach(content.Spell(e.What), e.Amount)
	case content.Enchant:
		o.enchant(content.ItemKind(e.What))
	case content.Reveal:
		o.reveal(e.What, o.chamber)
	case content.Trade:
		o.openStall(e)
	case content.Join:
		o.join(e)
	case content.Yield:
		o.yield(!handsOver(e))
	case content.Turn:
		o.turn(content.Disposition(e.What))
	case content.Attack:
		o.meeting.Disposition = content.Hostile
		o.fightMeeting(o.id, cmp.Or(combat.Opening(e.What), o.meeting.Footing()))
	case content.Expose:
		o.meeting.Exposed, o.meeting.Pounces = true, false
		o.log.Tellf(event.Good, "If it comes to a fight, %s will lose the first round.", o.Kind(o.meeting).The())
	case content.Confide, content.Entrust, content.Reward:
		o.converse(e.Do)
	case content.Mark:
		o.meeting.Marks = with(without(o.meeting.Marks, e.What), e.What)
	case content.Settle:
		o.comeToTerms()
	case content.Enlist:
		o.enlist(cmp.Or(e.Amount, creature.ForGood))
	case content.Depart:
		o.meeting.Ending = encounter.Gone
		o.chamber.Remember("The party saw the last of " + o.Kind(o.meeting).The() + " here.")
	case content.Remember:
		o.setMark(e.What, true)
	case content.ShowHandout:
		o.handOut(o.Written.Handouts[e.What], "", "")
	case content.Sway:
		o.sway(o.Written.Factions[e.What], e.Amount)
	case content.Win:
		o.win()
	}
}

func (o outcome) openStall(e content.Effect) {
	o.meeting.Stall = &encounter.Stall{Items: e.Items, Percent: e.Amount}
	if person := o.Written.People[o.meeting.Band.Person().ID]; person != nil && person.Sells != "" {
		o.meeting.Stall.Items = append([]string{person.Sells}, without(e.Items, person.Sells)...)
	}
	o.cue(StallOpened)
}

// comeToTerms ends a meeting well. Those who yielded have earned the party their experience already.
func (o outcome) comeToTerms() {
	o.meeting.Ending = encounter.Settled
	o.chamber.Remember("The party came to terms with " + o.Kind(o.meeting).The() + " here.")
	if o.id != passing {
		o.record(chronicle.Fact{Kind: chronicle.Terms, Of: o.meeting.Band.Person().ID, Name: o.Kind(o.meeting).The()})
	}
	if !o.meeting.Hostile() && !o.meeting.Yielded {
		o.provoke(stir.Helped, o.meeting.Band.Person().ID)
		o.sway(o.factionOf(o.meeting.Band.Person().ID), favourDone)
	}
	switch {
	case o.meeting.Band.Spared():
	case o.id == passing:
		o.earn(creature.ForPassers.At(o.seemingDepth(o.chamber)))
	default:
		o.earn(creature.ForEncounter.At(o.seemingDepth(o.chamber)))
	}
}

func (o outcome) gold(amount int) {
	amount = max(amount, -o.Party.Gold)
	o.Party.Gold += amount
	switch {
	case amount > 0:
		o.log.Tellf(event.Good, "The party gains %d gold.", amount)
	case amount < 0:
		o.suffer("The party loses %d gold.", -amount)
	default:
		o.log.Tell(event.Plain, "The purse is empty, so there is nothing to lose.")
	}
}

// takeItem takes one of some items or else anything that has a price, and so never a unique item.
func (o outcome) takeItem(among []string) {
	ordinary := o.Party.Carried(o.Content).Where(func(item *content.Item) bool {
		return len(among) == 0 && item.Price > 0 || slices.Contains(among, item.ID)
	})
	if len(ordinary) == 0 {
		o.log.Tell(event.Plain, "The pack holds nothing worth taking.")
		return
	}
	item := dice.Pick(&o.Streams.Play, ordinary)
	o.Party.Stow(item.ID, -1)
	o.suffer("The party loses %s.", encounter.Some(item, 1))
}

func (o outcome) mend(pool dice.Pool) {
	rolled := pool.Roll(o.roller(), dice.Bookkeeping)
	for _, hero := range o.Party.Living() {
		hero.Heal(rolled + o.depth)
		hero.Conditions.Cure()
	}
	o.log.Tell(event.Good, fmt.Sprintf("Every hero is cured, and regains up to %d HP.", rolled+o.depth),
		plusDepth(pool, rolled, o.depth, ""))
}

// graze wounds a hero by dice + depth, but never kills.
func (p *play) graze(hero *creature.Creature, pool dice.Pool, depth int) {
	rolled := pool.Roll(p.roller(), gmRolls("rolls damage", 0))
	encounter.Hurt([]*creature.Creature{hero}, min(rolled+depth, hero.HP-1), &p.log,
		plusDepth(pool, rolled, depth, ", but never fatal"))
}

func plusDepth(pool dice.Pool, rolled, depth int, but string) event.Roll {
	return event.Roll{Dice: fmt.Sprint(pool, " ", rolled), Sum: fmt.Sprint(rolled, event.Term(depth, "for depth"), but)}
}

// favourites returns the living heroes who can be given a favour: an ally would leave with it.
func (o outcome) favourites() []*creature.Creature {
	if o.picked {
		return []*creature.Creature{o.hero()}
	}
	return slices.DeleteFunc(o.Party.Living(), func(c *creature.Creature) bool { return c.IsAlly() })
}

func (o outcome) teach(spell content.Spell, charges int) {
	pupil := slices.MaxFunc(o.favourites(), func(a, b *creature.Creature) int { return a.Hero.IQ - b.Hero.IQ })
	if charges = pupil.Hero.Charges.Learn(spell, charges); charges == 0 {
		o.log.Tellf(event.Plain, "%s can hold no more charges of %s.", pupil.Name, spell.Name())
		return
	}
	o.log.Tellf(event.Good, "%s gains %s of %s.", pupil.Name, event.Count(charges, "charge"), spell.Name())
}

// enchant improves the best gear of a kind, preferring gear that is not yet enchanted.
func (o outcome) enchant(kind content.ItemKind) {
	merit := func(c *creature.Creature) int {
		gear := c.Hero.Gear(kind)
		return min(gear.Tier, 1)*100 + gear.Tier - 4*gear.Enchantment
	}
	bearer := slices.MaxFunc(o.favourites(), func(a, b *creature.Creature) int { return merit(a) - merit(b) })
	gear := bearer.Hero.Gear(kind)
	gear.Tier = max(gear.Tier, 1) // a party with nothing to enchant is given something
	gear.Enchantment++
	o.log.Tellf(event.Good, "%s's %s is enchanted to +%d.", bearer.Name, kind, gear.Enchantment)
}

func (o outcome) yield(lost bool) {
	_, kept := o.keeper(o.chamber, o.id)
	switch treasure := o.chamber.Treasure; {
	case !treasure.Waiting() && !lost:
		o.gold(10 * o.chamber.Depth) // so that a promised share is never nothing
	case !treasure.Waiting():
	case lost:
		// What a story hangs on is worth nothing to a thief.
		left := slices.DeleteFunc(slices.Clone(treasure.Items), func(id string) bool {
			return !o.Content.Items.Get(id).Storied()
		})
		if treasure.Taken = true; len(left) > 0 {
			*treasure = encounter.Treasure{Cache: treasure.Cache, Items: left}
			o.suffer("The chamber's treasure is gone, but for %s.", encounter.ItemList(o.Content, left))
			return
		}
		o.suffer("The chamber's treasure is gone.")
	case !kept || o.ruled: // another has its say first, unless the GM has had the last word
		treasure.Award(&o.Party, o.Content, &o.log)
	}
}

func (o outcome) turn(to content.Disposition) {
	if o.meeting.Disposition == to {
		return
	}
	o.meeting.Disposition = to
	const line = "The mood of %s is now %s."
	if who := o.Kind(o.meeting).The(); to == content.Hostile {
		o.suffer(line, who, to)
	} else {
		o.log.Tellf(event.Good, line, who, to)
	}
}

// suffer tells of a mishap.
func (o outcome) suffer(format string, args ...any) {
	o.mishaps++
	o.log.Tellf(event.Bad, format, args...)
}
