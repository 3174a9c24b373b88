package show

import (
	"cmp"
	"slices"
	"strings"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/game"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/domain/sift"
)

func (v viewer) ruling() *secret.Ruling {
	r := &secret.Ruling{Overrule: v.overrule()}
	if !v.Party.Lost() {
		v.addCheck(r)
		v.addSentences(r)
	}
	return r
}

// present returns the party's side without the captives that it only carries, and then those whom it faces.
func (v viewer) present() (party, enemies []*creature.Creature) {
	party = sift.Where(slices.Collect(v.Party.Members()), func(c *creature.Creature) bool {
		return !c.IsCaptive() || c.ID == v.Party.Active
	})
	if v.Fight == nil {
		return party, v.Opposite()
	}
	return party, v.Battle().StandingEnemies()
}

// picked returns those of some creatures that a list of IDs names.
func picked(list string, among []*creature.Creature) []*creature.Creature {
	named := strings.Split(list, ",")
	return sift.Where(among, func(c *creature.Creature) bool { return slices.Contains(named, c.ID.String()) })
}

// pickOf is the look that leaves some creatures picked.
func pickOf(in field.Creatures, after []*creature.Creature, on bool) secret.Pick {
	return secret.Pick{Offer: scene.Look(in.Is(ids(after)...)), On: on}
}

func (v viewer) addCheck(r *secret.Ruling) {
	party, enemies := v.present()
	party, picks := sift.Where(party, (*creature.Creature).Standing), v.seat.Focus.Picks
	checkers := picked(picks.Checkers, slices.Concat(party, enemies))
	if len(checkers) == 0 {
		checkers = party[:1]
		if v.Fight != nil && v.actor() != nil {
			checkers = []*creature.Creature{v.actor()}
		}
	}
	offer := func(whom ...*creature.Creature) {
		pick := pickOf(field.Checkers, whom, slices.Equal(whom, checkers))
		if pick.Enemy, pick.Subject = whom[0].IsEnemy(), whom[0].Name; len(whom) > 1 {
			pick.Subject, pick.Of = "", len(whom)
		}
		r.Checkers = append(r.Checkers, pick)
	}
	for _, c := range party {
		offer(c)
	}
	if heroes := v.Party.Living(); len(heroes) > 1 {
		offer(heroes...)
	}
	for i, c := range enemies { // in a crowd, one speaks for each group
		const few = 6
		heads := i == 0 || enemies[i-1].Stance.Group != c.Stance.Group
		if len(enemies) <= few || heads || v.Fight != nil && c == v.target() {
			offer(c)
		}
	}

	attribute, _ := field.Attribute.Read(picks.Attribute) // the first, until one is picked
	for _, which := range field.Attribute.Words {
		r.Attributes = append(r.Attributes,
			secret.Pick{Offer: scene.Look(field.Attribute.Is(which)).About(which.Name()), On: which == attribute})
	}
	r.Secret = toggle(field.Secret, picks.Secret)
	if v.Fight != nil {
		r.Spends = toggle(field.Spends, picks.Spends)
	}
	for _, task := range field.Hardness.Words {
		check := secret.Check{Least: 100, Offer: v.do(command.MakeCheck, field.Whom.Is(ids(checkers)...),
			field.Attribute.Is(attribute), field.Hardness.Is(task),
			field.Secret.Is(r.Secret.On), field.Spends.Is(r.Spends.On))}
		for _, c := range checkers {
			chance := game.Check{By: c, Attribute: attribute, Ease: game.Ease(task), Depth: v.Depth()}.Chance()
			check.Least, check.Most = min(check.Least, chance), max(check.Most, chance)
		}
		r.Checks = append(r.Checks, check)
	}
}

func toggle(flag field.Flag, now string) secret.Pick {
	return secret.Pick{Offer: scene.Look(flag.Is(now != flag.On)), On: now == flag.On}
}

// moreSentences is the row of the ruling menu that lists the rarer sentences.
const moreSentences = "more"

// addSentences offers what can be ruled here, and the form of the one that is open.
func (v viewer) addSentences(r *secret.Ruling) {
	common, rare := v.sentences()
	name := func(s secret.Sentence) string { return cmp.Or(string(s.Deed), string(s.Does)) }
	asked := v.seat.Focus.Row
	isAsked := func(s secret.Sentence) bool { return name(s) == asked }
	ask := func(row string) secret.Pick {
		if row == asked {
			return secret.Pick{Offer: scene.Look(field.Asked.Is("")), On: true}
		}
		return secret.Pick{Offer: scene.Look(field.Asked.Is(row))}
	}
	if asked != "" {
		r.Back = scene.Look(field.Asked.Is(""))
	}
	if r.More = ask(moreSentences); !r.More.On {
		rare = slices.DeleteFunc(rare, func(s secret.Sentence) bool { return !isAsked(s) })
	}
	for _, s := range append(common, rare...) {
		if s.Pick = ask(name(s)); s.On {
			r.Open = s
		}
		r.Sentences = append(r.Sentences, s)
	}
	switch r.Open.Does {
	case "":
	case command.ApplyEffect:
		r.Offers = scene.Offers{v.effect(r.Open.Deed)}
	case command.Speak:
		r.Offers = scene.Offers{v.speaking()}
	case command.GiveExperience:
		xp := scene.Number(field.Experience, creature.ForEncounter.At(v.Depth()))
		r.Offers = scene.Offers{v.offer(command.GiveExperience.Of(), xp, story)}
	default:
		r.Offers = v.sentenceAbout(r.Open.Does, field.Whom.Is(ids(v.addSubjects(r))...))
	}
}

var story = scene.Text(field.Story, "")

// sentences lists what makes sense to rule now: what a GM reaches for most, and the rest.
func (v viewer) sentences() (common, rare []secret.Sentence) {
	verbs := func(list ...command.Verb) (sentences []secret.Sentence) {
		for _, verb := range list {
			sentences = append(sentences, secret.Sentence{Does: verb})
		}
		return sentences
	}
	deeds := func(list ...content.Deed) (sentences []secret.Sentence) {
		for _, deed := range list {
			sentences = append(sentences, secret.Sentence{Does: command.ApplyEffect, Deed: deed})
		}
		return sentences
	}
	common = verbs(command.DealDamage, command.GiveHealing, command.SetStatus, command.Speak)
	rare = append(verbs(command.GiveExperience), deeds(content.GiveGold, content.GiveItem, content.TakeItem,
		content.Mend, content.Harm, content.Inflict, content.Teach, content.Enchant, content.Reveal, content.Join)...)
	if here := v.Here(); here != nil && here.Treasure.Waiting() {
		rare = append(rare, deeds(content.Yield)...)
	}
	if len(v.Written.Factions) > 0 {
		rare = append(rare, deeds(content.Sway)...)
	}
	if v.Fight != nil {
		return append(common, verbs(command.SpoilTurn, command.Rout, command.ChangeSides)...),
			append(deeds(content.Turn, content.Settle, content.Depart), rare...)
	}
	if m := v.Foremost(); m != nil {
		common = append(common, deeds(content.Turn, content.Settle, content.Enlist)...)
		rare = append(deeds(content.Depart, content.Attack, content.Trade), rare...)
		if len(v.marks()) > 0 {
			rare = append(rare, deeds(content.Mark)...)
		}
	}
	return common, append(rare, verbs(command.ChangeSides)...)
}

// addSubjects offers each creature that the open sentence could be about, and returns those that are picked.
func (v viewer) addSubjects(r *secret.Ruling) []*creature.Creature {
	party, enemies := v.present()
	if r.Open.Does == command.Rout {
		party = nil
	} else if r.Open.Does != command.GiveHealing {
		party = sift.Where(party, (*creature.Creature).Standing)
	}
	subjects := picked(v.seat.Focus.Picks.Subjects, slices.Concat(party, enemies))
	for _, side := range [][]*creature.Creature{party, enemies} {
		offer := func(whom ...*creature.Creature) secret.Pick {
			other := func(c *creature.Creature) bool { return !slices.Contains(whom, c) }
			others := sift.Where(subjects, other)
			on := len(others)+len(whom) == len(subjects)
			if !on {
				others = append(others, whom...)
			}
			pick := pickOf(field.Subjects, others, on)
			pick.Enemy = whom[0].IsEnemy()
			return pick
		}
		for _, c := range side {
			pick := offer(c)
			pick.Subject = c.Name
			r.Subjects = append(r.Subjects, pick)
		}
		if len(side) > 1 {
			pick := offer(side...)
			pick.Of = len(side)
			r.Subjects = append(r.Subjects, pick)
		}
	}
	return subjects
}

// sentenceAbout offers a sentence that is about some creatures.
func (v viewer) sentenceAbout(verb command.Verb, whom field.Value) scene.Offers {
	c := verb.Of(whom)
	switch verb {
	case command.DealDamage, command.GiveHealing:
		return scene.Offers{v.offer(c, scene.Text(field.Formula, "1d6"), story)}
	case command.Rout:
		return scene.Offers{v.offer(c, scene.Words(field.WayOut, creature.Yield), story)}
	case command.SetStatus:
		offers := scene.Offers{v.offer(c, scene.Text(field.Status, "prone"), scene.Number(field.Rounds, 2),
			inSteps(field.Aim, -20), inSteps(field.Exposure, 20), scene.Flag(field.Stuns, false), story)}
		party, enemies := v.present()
		for _, bearer := range append(party, enemies...) {
			offers = append(offers, v.lifting(bearer)...)
		}
		return offers
	}
	return scene.Offers{v.offer(c, story)}
}

// inSteps is a select of a percentage, in tens but for where it starts.
func inSteps(f field.Number, start int) scene.Input {
	var options []scene.Option
	for n := f.Least; n <= f.Most; n++ {
		if n%10 == 0 || n == start {
			options = append(options, scene.Option{Value: f.Is(n).Text, Figure: n})
		}
	}
	return scene.Select(f.Is(start), options)
}

func (v viewer) lifting(c *creature.Creature) (offers scene.Offers) {
	for _, s := range c.Statuses {
		offers = append(offers, v.do(command.LiftStatus, field.Who.Is(c.ID), field.Status.Is(s.Name)).About(c.Name))
	}
	return offers
}

// speaking offers the voice of anyone whom the party can see, those that it faces first.
func (v viewer) speaking() scene.Offer {
	var names []string
	party, enemies := v.present()
	if m := v.Foremost(); m != nil && v.Fight == nil {
		names = append(names, v.Kind(m).Name)
	} else if boss := first(enemies, func(c *creature.Creature) bool { return c.Stance.Leader }); boss != nil {
		names = append(names, boss.Name)
	}
	for _, c := range enemies {
		names = append(names, c.Name)
	}
	for i, here := 0, v.Here(); here != nil && i < len(here.Meetings); i++ {
		if m := &here.Meetings[i]; m.Present() && m.Met {
			names = append(names, v.Kind(m).Name)
		}
	}
	for _, follower := range v.Followers {
		names = append(names, follower.Name)
	}
	names = append(names, "") // the narrator
	for _, c := range party {
		names = append(names, c.Name)
	}
	var voices []scene.Option
	for i, name := range names {
		if slices.Index(names, name) == i {
			voices = append(voices, scene.Option{Value: name, Name: name})
		}
	}
	return v.offer(command.Speak.Of(), scene.Select(field.Speaker.Is(names[0]), voices), scene.Text(field.Name, ""),
		scene.Text(field.Speech, ""))
}
