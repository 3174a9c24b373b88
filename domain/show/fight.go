package show

import (
	"cmp"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
	"chamberlain/domain/sift"
)

// waiting returns the fighters who have yet to act this round.
func (v viewer) waiting() []*creature.Creature {
	return sift.Where(v.Battle().Fighters(), func(c *creature.Creature) bool { return v.Battle().CanAct(c) == nil })
}

// actor is the fighter that the seat has chosen, or else the next of its own who has yet to act.
// A GM's own are those that no player has claimed. It is nil while the enemy waits to be sent.
func (v viewer) actor() *creature.Creature {
	own := sift.Where(v.waiting(), v.seat.Plays)
	chosen := func(c *creature.Creature) bool { return c.ID.String() == v.seat.Focus.Actor }
	unclaimed := func(c *creature.Creature) bool { return v.seat.Guest != nil || v.seat.Players[c.ID] == "" }
	return cmp.Or(first(own, chosen), first(own, unclaimed), v.Battle().Next())
}

func first(creatures []*creature.Creature, such func(*creature.Creature) bool) *creature.Creature {
	if at := slices.IndexFunc(creatures, such); at >= 0 {
		return creatures[at]
	}
	return nil
}

// target is the enemy that the seat has chosen, or else the weakest within reach.
func (v viewer) target() *creature.Creature {
	if c := v.Creature(v.seat.Focus.Target); c != nil && c.IsEnemy() {
		return c
	}
	if v.seat.Vague { // choosing the weakest would tell
		return v.Fight.FirstInReach()
	}
	return v.Fight.Weakest()
}

func (v viewer) enemy(c *creature.Creature) scene.Enemy {
	enemy := scene.Enemy{
		Creature: v.creature(c), Traits: c.Foe.Traits, Boss: c.Foe.Boss, Monster: c.Vessel.Monster(),
		Leader: c.Stance.Leader, InReach: v.Fight.InReach(c), Due: v.Fight.HasTurn(c),
		Acted: c.Stance.Acted, Unready: v.Fight.Surprise, Spoiled: c.Stance.Round.Spoiled,
	}
	if v.readsIntents() || c.Stance.Intent.Do == creature.Reel { // which anyone can see
		enemy.Intent, enemy.Due = v.intent(c, c.Stance.Intent), v.Fight.Due(c)
	}
	if v.readsIntents() {
		enemy.Intent.Grave, enemy.Pattern = v.Battle().Grave(c), v.pattern(c)
	}
	return enemy
}

func (v viewer) readsIntents() bool { return v.seat.GM || !v.Rules.HiddenIntents }

// pattern is a boss's from this round on. Players know a beat once they have seen it.
func (v viewer) pattern(boss *creature.Creature) (beats []creature.Tactic) {
	if boss.Foe.Might == nil {
		return nil
	}
	round, tempo := max(v.Fight.Round, 1), combat.Tempo(boss)
	beats = make([]creature.Tactic, len(boss.Foe.Might.Pattern))
	for i := range beats {
		if next := round + i*tempo; v.seat.GM || i == 0 || next > len(beats)*tempo {
			beats[i] = combat.Beat(boss, next)
		}
	}
	return beats
}

func (v viewer) blows() (blows scene.Blows) {
	for _, b := range v.Blows {
		blow := scene.Blow{ID: b.ID, Hit: b.Damage > 0, Missed: b.Missed, Fate: b.Fate, Icon: b.Icon}
		if !v.seat.Vague || v.Party.Member(b.ID) != nil {
			blow.Damage = b.Damage
		}
		blows = scene.Blows{Moment: v.Told, List: append(blows.List, blow)}
	}
	return blows
}

// A turn is one fighter's, against one enemy.
type turn struct {
	viewer
	by, at *creature.Creature
}

func (t turn) of(verb command.Verb, values ...field.Value) command.Command {
	return verb.Of(append([]field.Value{field.Actor.Is(t.by.ID), field.Target.Is(t.at.ID)}, values...)...)
}

func (v viewer) fight() *scene.Fight {
	t := turn{v, v.actor(), v.target()}
	f := &scene.Fight{
		Round: v.Fight.Round, Duel: v.Fight.Duel != nil, Fatigued: v.Fight.Fatigued, Boss: v.Fight.Boss() != nil,
		EnemysTurn: t.by == nil, Target: v.enemy(t.at),
	}
	for _, rank := range field.Rank.Words {
		for i := range v.Fight.Enemies {
			if enemy := &v.Fight.Enemies[i]; enemy.Standing() && enemy.Row == rank {
				f.Enemies = append(f.Enemies, v.enemy(enemy))
			}
		}
	}
	if at := slices.IndexFunc(f.Enemies, func(e scene.Enemy) bool { return e.Leader }); at > 0 {
		f.Enemies = slices.Concat(f.Enemies[at:at+1], f.Enemies[:at], f.Enemies[at+1:])
	}
	for _, enemy := range v.Fight.Enemies {
		if enemy.Stance.Fate == creature.Yielded {
			f.Yielded = append(f.Yielded, enemy.The())
		}
	}
	if f.EnemysTurn {
		return f
	}
	switch f.Actor = v.member(t.by); {
	case !f.Actor.Mine:
		return f
	case v.seat.Focus.Menu == scene.SpellMenu:
		f.Spells = t.spells()
	case v.seat.Focus.Menu == scene.FeatMenu:
		f.Feats, f.Ready = t.feats(), t.readyFeats()
	case v.seat.Focus.Menu == scene.MoreMenu:
		f.Parley, f.Guarding, f.Shifts = t.parley(), t.guarding(), t.shifts()
		f.Potions, f.Swaps, f.FreeSwap = t.potions(), t.swaps(), v.Fight.FreeChange()
		f.Pass = v.offer(t.of(command.Pass))
	default:
		f.Attacks, f.Rounds, f.Casters = t.attacks(), t.rounds(), v.casters()
		f.Run, f.Subdue, f.Throws = v.offer(t.of(command.Run)), t.subdual(), t.throws()
		f.Run.Chance, f.Prize = combat.RunChance, t.at.IsVessel() && v.Ripe(t.at)
		f.Guard, f.Bolt, f.Ready = t.guard(), scene.First(t.bolts()...), t.readyFeats()
		f.Threat, f.Threats = t.threat()
	}
	if combat.CanBind(t.at) == nil && !v.seat.Vague && !v.Party.AntiMagic {
		f.Risk = odds.Kill(v.Battle(), t.likeliestAttack())
	}
	return f
}

// byWhoever makes an offer for the actor or, if the actor cannot take it, for a fighter who can, so that
// casting a spell or throwing a scroll needs no tap to choose the hero first. If nobody can, a hero's
// refusal says more than a captive's.
func (t turn) byWhoever(offer func(turn) scene.Offer) scene.Offer {
	o := offer(t)
	for _, other := range t.Battle().Fighters() {
		if o.Allowed() {
			break
		}
		standIn := !t.by.IsHero() && other.IsHero() && t.seat.Plays(other) && t.Battle().CanAct(other) == nil
		if theirs := offer(turn{t.viewer, other, t.at}); theirs.Allowed() || standIn {
			o = theirs
		}
	}
	return o
}

// likeliestAttack is the actor's plain attack or, for a vessel, its best move as far as the seat can judge.
func (t turn) likeliestAttack() combat.Attack {
	judged := *t.at
	if t.seat.Vague {
		judged.HP = field.MaxHP.Most
	}
	return combat.Attack{By: t.by, At: t.at, Move: combat.BestMove(t.by, &judged)}
}

// attacks offers the actor's one attack or each of a vessel's moves, the likeliest first.
func (t turn) attacks() scene.Offers {
	attack := func(move int, c command.Command) scene.Offer {
		o, a := t.offer(c), combat.Attack{By: t.by, At: t.at, Move: move}
		if o.Chance = t.Battle().HitChance(a); !t.seat.Vague {
			o.Kill = odds.Kill(t.Battle(), a)
		}
		return o
	}
	best := t.likeliestAttack().Move
	if !t.by.IsVessel() || best == combat.Struggle {
		return scene.Offers{attack(best, t.of(command.Fight))}
	}
	moves := make(scene.Offers, 1)
	for slot, move := range t.by.Moves() {
		o := attack(slot, t.of(command.Fight, field.Move.Is(slot))).About(move.Name)
		if o.Left = t.by.Vessel.PP[slot]; slot == best {
			moves[0] = o
		} else {
			moves = append(moves, o)
		}
	}
	return moves
}

func (t turn) rounds() scene.Offers {
	switch {
	case t.seat.Guest != nil:
		return nil
	case t.Fight.Duel != nil:
		return scene.Offers{t.offer(t.of(command.FightItOut))}
	}
	return scene.Offers{t.offer(t.of(command.EveryoneFights)), t.offer(t.of(command.FightItOut))}
}

// subdual names a vessel's move, since the rules would choose one by the target's true HP.
func (t turn) subdual() scene.Offer {
	c, attack := t.of(command.Subdue), t.likeliestAttack()
	if t.by.IsVessel() {
		c = c.And(field.Move.Is(attack.Move))
	}
	o := t.offer(c)
	o.Chance = t.Battle().HitChance(attack)
	return o
}

// throws offers each kind of scroll in the pack. If none could be thrown, one with no subject says why.
func (t turn) throws() (throws []scene.Throw) {
	throw := func(scroll *content.Item, subject string) scene.Throw {
		o := t.byWhoever(func(t turn) scene.Offer { return t.offer(t.of(command.Capture, field.Scroll.Is(scroll.ID))) })
		dc := combat.QuarryOf(t.at).DC(scroll)
		o.Subject, o.Left, o.Chance = subject, t.Party.Inventory[scroll.ID], combat.CaptureChance(dc)
		return scene.Throw{Offer: o, DC: dc, Sure: scroll.Sure}
	}
	for _, item := range t.Party.Carried(t.Content) {
		if item.Kind == content.Scroll && combat.CanBind(t.at) == nil {
			throws = append(throws, throw(item, item.Name))
		}
	}
	if len(throws) == 0 {
		return []scene.Throw{throw(t.Content.Items.Get(content.ScrollOfCommand), "")}
	}
	return throws
}

// spells offers every spell of a fight, each in the hands of a fighter who can cast it.
func (t turn) spells() (offers scene.Offers) {
	for _, spell := range field.Spell.Words {
		if spell == content.Milwa {
			continue
		}
		o := t.byWhoever(func(t turn) scene.Offer { return t.cast(t.of(command.Cast), t.by, spell) })
		if caster := t.nearestCaster(spell); !o.Allowed() && caster != nil {
			o = t.cast(t.of(command.Cast), caster, spell)
		}
		offers = append(offers, o)
	}
	return offers
}

// bolts offers each Lightning and then each Fireball that the seat's fighters could cast now.
func (t turn) bolts() (offers scene.Offers) {
	for _, spell := range []content.Spell{content.Lightning, content.Fireball} {
		for _, caster := range sift.Where(t.waiting(), t.seat.Plays) {
			if caster.ChargesOf(spell) > 0 {
				offers = append(offers, allowed(t.cast(t.of(command.Cast), caster, spell))...)
			}
		}
	}
	return offers
}

// nearestCaster is the seat's fighter who comes nearest to casting a spell, or nil. That one's refusal
// tells what is really in the way, where another's would be only "no charge" or "needs IQ 12".
func (t turn) nearestCaster(spell content.Spell) *creature.Creature {
	clever := func(c *creature.Creature) bool { return t.seat.Plays(c) && casts(c) }
	charged := func(c *creature.Creature) bool { return clever(c) && c.ChargesOf(spell) > 0 }
	waiting := append([]*creature.Creature{t.by}, t.waiting()...)
	return cmp.Or(first(waiting, charged), first(t.Battle().Fighters(), charged), first(waiting, clever))
}

// casters names those of the seat's fighters who have yet to act and have a spell for a fight.
func (v viewer) casters() (names []string) {
	for _, c := range v.waiting() {
		charged := func(spell content.Spell) bool { return spell != content.Milwa && c.ChargesOf(spell) > 0 }
		if v.seat.Plays(c) && casts(c) && slices.ContainsFunc(field.Spell.Words, charged) {
			names = append(names, c.Name)
		}
	}
	return names
}

func (t turn) potions() (offers scene.Offers) {
	for _, potion := range t.Party.Carried(t.Content) {
		if drinkers := t.drinkers(potion); len(drinkers) > 0 {
			o := t.byWhoever(func(t turn) scene.Offer {
				return t.offer(t.of(command.Use, field.Item.Is(potion.ID)), whom(drinkers))
			})
			o.Subject, o.Left = potion.Name, t.Party.Inventory[potion.ID]
			offers = append(offers, o)
		}
	}
	return offers
}

func (t turn) swaps() (swaps []scene.Listed) {
	for c := range t.Party.Members() {
		if o := allowed(t.offer(t.of(command.Swap, field.Who.Is(c.ID)))); len(o) > 0 {
			swaps = append(swaps, scene.Listed{Creature: t.creature(c), Offers: o})
		}
	}
	return swaps
}
