package show

import (
	"fmt"
	"slices"

	"chamberlain/domain/combat"
	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/game"
	"chamberlain/domain/odds"
	"chamberlain/domain/scene"
)

// waiting returns the fighters who have yet to act this round.
func (v viewer) waiting() []*creature.Creature {
	return slices.DeleteFunc(v.Battle().Fighters(), func(c *creature.Creature) bool { return v.Battle().CanAct(c) != nil })
}

// actor is the fighter that the seat has chosen, or else the next of its own who has yet to act.
// A GM's own are those that no player has claimed.
func (v viewer) actor() *creature.Creature {
	own := slices.DeleteFunc(v.waiting(), func(c *creature.Creature) bool { return !v.seat.Plays(c) })
	for _, wanted := range []func(*creature.Creature) bool{
		func(c *creature.Creature) bool { return c.ID.String() == v.seat.Focus.Actor },
		func(c *creature.Creature) bool { return v.seat.Guest != nil || v.seat.Players[c.ID] == "" },
	} {
		if at := slices.IndexFunc(own, wanted); at >= 0 {
			return own[at]
		}
	}
	return v.Battle().Next()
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

// turn returns a command for the actor, against the target.
func (v viewer) turn(verb command.Verb, pairs ...string) command.Command {
	return command.New(verb, "actor", v.actor().ID.String(), "target", v.target().ID.String()).With(pairs...)
}

// byWhoever offers an action for the actor or, if the actor cannot take it, for a fighter who can.
// Casting a spell or throwing a scroll then needs no tap to choose the hero first.
func (v viewer) byWhoever(offer func(*creature.Creature) scene.Action) scene.Action {
	own := offer(v.actor())
	for _, other := range v.Battle().Fighters() {
		if own.Allowed() {
			break
		}
		if theirs := offer(other); theirs.Allowed() || !v.actor().IsHero() && other.IsHero() && v.seat.Plays(other) && v.Battle().CanAct(other) == nil {
			own = theirs
		}
	}
	return own
}

func (v viewer) fightStage() scene.Stage {
	title := "A fight"
	if here := v.Here(); here != nil {
		title = here.Name
	} else if v.Fight.Duel != nil {
		title = "A duel"
	}
	stage := scene.Stage{
		Title: fmt.Sprintf("%s · round %d", title, v.Fight.Round), Badge: string(content.Hostile),
		Icon: v.target().Icon, Enemies: v.enemyCards(),
	}
	if v.Fight.Fatigued {
		stage.Badge = "fatigued"
	}
	if v.InDungeon() {
		stage.Sight = v.sight(v.target().Icon)
	}
	box := scene.Box{Title: fmt.Sprintf("%s against %s", v.actor().Name, v.target().The())}
	back := open("Back", "").Keyed("Escape")
	switch menu := v.seat.Focus.Menu; {
	case !v.seat.Plays(v.actor()):
		box.Title = "Waiting for " + event.List(v.waitingNames())
	case menu == game.SpellMenu:
		box.Title, box.Actions = "A spell, against "+v.target().The(), append(v.fightSpells(), back)
	case menu == game.MoreMenu:
		box.Actions = append(v.moreActions(), back)
	default:
		box.Actions = advised(v.fightActions(), v.fightRemedies()...)
	}
	if box.Actions != nil && combat.CanBind(v.target()) == nil && !v.seat.Vague && !v.Party.AntiMagic {
		if risk := odds.Kill(v.Battle(), v.likeliestAttack()); risk > 0 {
			box.Text = fmt.Sprintf("It can be bound, but one more blow kills it %s of the time.", share(risk))
		}
	}
	stage.Boxes = []scene.Box{box}
	return stage
}

func (v viewer) waitingNames() []string {
	var names []string
	for _, c := range v.waiting() {
		names = append(names, c.The())
	}
	return names
}

func (v viewer) fightActions() []scene.Action {
	actions := v.attacks()
	if v.Fight.Duel == nil && v.seat.Guest == nil {
		actions = append(actions, v.offer("Everyone fights", v.turn(command.EveryoneFights)).Hinted("one round").Keyed("a"))
	}
	spells := open("Spell", game.SpellMenu).Keyed("s")
	if spells.Hint = v.casters(); v.Party.AntiMagic {
		spells.Why = "No magic works here."
	}
	if v.seat.Guest == nil {
		actions = append(actions, v.offer("Fight it out", v.turn(command.FightItOut)).Hinted("stops at danger").Keyed("g"))
	}
	actions = append(actions,
		spells,
		v.offer("Run", v.turn(command.Run)).Hinted(percent(combat.RunChance)).Keyed("r"),
		v.subdual(),
	)
	actions = append(actions, v.throws()...)
	return leading(append(actions, open("More", game.MoreMenu).Hinted("potion, swap, pass").Keyed("m")))
}

// subdual names a vessel's move, since the rules would choose one by the target's true HP.
func (v viewer) subdual() scene.Action {
	c, attack := v.turn(command.Subdue), v.likeliestAttack()
	if attack.By.IsVessel() {
		c = c.With("move", itoa(attack.Move))
	}
	return v.offer("Subdue", c).Hinted(percent(v.Battle().HitChance(attack)) + " · leaves 1 HP").Keyed("u")
}

// likeliestAttack is the actor's plain attack or, for a vessel, its best move as far as the seat can judge.
func (v viewer) likeliestAttack() combat.Attack {
	judged := *v.target()
	if v.seat.Vague {
		judged.HP = game.MaxHP
	}
	return combat.Attack{By: v.actor(), At: v.target(), Move: combat.BestMove(v.actor(), &judged)}
}

// attacks offers Fight or, for a vessel, each of its moves with the likeliest first.
func (v viewer) attacks() []scene.Action {
	actor, target := v.actor(), v.target()
	if !actor.IsVessel() {
		return []scene.Action{v.offer("Fight", v.turn(command.Fight)).Hinted(v.attackOdds(combat.Attack{By: actor, At: target})).Keyed("f")}
	}
	best := v.likeliestAttack().Move
	if best == combat.Struggle {
		return []scene.Action{v.offer("Struggle", v.turn(command.Fight)).Hinted("d4 to both").Keyed("f")}
	}
	var moves []scene.Action
	for slot, move := range actor.Moves() {
		a := v.offer(move.Name, v.turn(command.Fight, "move", itoa(slot))).
			Hinted(fmt.Sprintf("%s · %d PP", v.attackOdds(combat.Attack{By: actor, At: target, Move: slot}), actor.Vessel.PP[slot]))
		if slot == best {
			moves = append([]scene.Action{a.Keyed("f")}, moves...)
		} else {
			moves = append(moves, a)
		}
	}
	return moves
}

func (v viewer) attackOdds(a combat.Attack) string {
	hit := percent(v.Battle().HitChance(a))
	if kill := odds.Kill(v.Battle(), a); kill > 0 && !v.seat.Vague {
		return fmt.Sprintf("hit %s · kill %s", hit, share(kill))
	}
	return hit + " to hit"
}

// throws offers each kind of scroll in the pack, with its DC and its chance.
func (v viewer) throws() []scene.Action {
	scrolls := v.Content.ItemsOf(content.Scroll).Where(func(item *content.Item) bool { return v.Party.Inventory[item.ID] > 0 })
	if len(scrolls) == 0 || combat.CanBind(v.target()) != nil {
		return []scene.Action{v.throw("Capture", v.Content.Items.Get(content.ScrollOfCommand))}
	}
	var throws []scene.Action
	for _, scroll := range scrolls {
		throws = append(throws, v.throw(fmt.Sprintf("%s × %d", scroll.Name, v.Party.Inventory[scroll.ID]), scroll))
	}
	for i := range throws {
		if throws[i].Allowed() {
			throws[i].Key = "c"
			break
		}
	}
	return throws
}

func (v viewer) throw(label string, scroll *content.Item) scene.Action {
	dc := combat.QuarryOf(v.target()).DC(scroll)
	hint := fmt.Sprintf("Capture: DC %d · %s", dc, percent(combat.CaptureChance(dc)))
	if scroll.Sure {
		hint = "Capture: certain"
	}
	return v.byWhoever(func(c *creature.Creature) scene.Action {
		return v.offer(label, v.turn(command.Capture, "actor", c.ID.String(), "scroll", scroll.ID)).Hinted(hint)
	})
}

func (v viewer) moreActions() []scene.Action {
	var actions []scene.Action
	for _, potion := range v.Party.Carried(v.Content) {
		if drinkers := v.drinkers(potion); len(drinkers) > 0 {
			actions = append(actions, v.byWhoever(func(c *creature.Creature) scene.Action {
				return v.offer(potion.Name, v.turn(command.Use, "actor", c.ID.String(), "item", potion.ID), whoField(drinkers)).
					Hinted(fmt.Sprint(v.Party.Inventory[potion.ID], " left"))
			}))
		}
	}
	hint := "takes the action"
	if v.Fight.FreeChange() {
		hint = "free"
	}
	for c := range v.Party.Members() {
		actions = append(actions, allowed(v.offer("Send in "+c.Name, v.turn(command.Swap, "who", c.ID.String())).
			Hinted(fmt.Sprintf("%d/%d HP · %s", c.HP, c.MaxHP, hint)))...)
	}
	return append(actions, v.offer("Pass", v.turn(command.Pass)).Keyed("p"))
}
