package table

import (
	"cmp"
	"maps"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/page"
	"chamberlain/domain/refuse"
)

// A pending command is waiting for real dice. The game has not changed yet: each new face runs the
// command again from the start, with a longer list.
type pending struct {
	ID      string          `json:"id"`
	Command command.Command `json:"command"`
	Sender  string          `json:"sender"`
	Faces   []int           `json:"faces,omitempty"`
	SoFar   []asked         `json:"so_far,omitempty"` // the dice that Faces answered
	Told    []string        `json:"told,omitempty"`   // the latest public lines that they have led to
	Asking  asked           `json:"asking"`
	// Orphans are heroes whose players have been removed meanwhile, and whether those rolled real dice.
	Orphans map[creature.ID]bool `json:"orphans,omitempty"`
}

// asked is one die that a seat is asked for.
type asked struct {
	Seat string `json:"seat"`
	page.Die
}

// told returns what has come of a command's dice so far. Whoever could read it and then cancel is told
// nothing: any sender until a face is in, and an ironman throughout.
func (t *table) told(p pending, events []event.Event) []string {
	const most = 3
	if len(p.Faces) == 0 || t.position.state.Rules.Ironman {
		return nil
	}
	var lines []string
	for _, e := range events {
		if t.company.Vague {
			e = e.Vaguely()
		}
		if e.Public {
			lines = append(lines, e.Text)
		}
	}
	return lines[max(0, len(lines)-most):]
}

// roller returns the seat that rolls a real die for a purpose, or "" if the app rolls it.
func (t *table) roller(p pending, why dice.Purpose, sender seat) string {
	s, wanted := t.company.seatFor(Owner), false
	switch why.Hand {
	case dice.Party:
		if byHand, orphaned := p.Orphans[creature.ID(why.By)]; orphaned {
			wanted = byHand
			break
		}
		if s, wanted = t.company.playerOf(creature.ID(why.By)); !wanted {
			s = sender
		}
		wanted = s.OwnDice
	case dice.Enemy:
		wanted = t.company.EnemyDice
	case dice.Table:
		// Under the automatic GM there is nobody who may see these.
		wanted = t.company.TableDice && t.isGM(s)
	}
	if !wanted {
		return ""
	}
	return s.ID
}

func (r request) prompt(p pending, cup *dice.Cup, missing *dice.MissingError, sender seat) error {
	ask := func(sides int, why dice.Purpose, face int) asked {
		die := page.Die{Sides: sides, What: why.Who + " " + why.What, Needs: int(why.Needs), Over: why.Over, Face: face}
		return asked{r.roller(p, why, sender), die}
	}
	p.ID, p.SoFar, p.Asking = cmp.Or(p.ID, newID()), nil, ask(missing.Sides, missing.Purpose, 0)
	for _, answer := range cup.Answers() {
		p.SoFar = append(p.SoFar, ask(answer.Sides, answer.Purpose, answer.Face))
	}
	if r.Verb == command.RollTheRest && (p.Asking.Seat == r.sender.ID || r.sender.Role == Owner) {
		p.Faces = append(slices.Clip(p.Faces), dice.AsDrawn)
		return r.play(p)
	}
	c := r.company
	c.Pending = &p
	return r.commit(r.draft(c))
}

// heldUp says who is rolling, if a command is pending.
func (t *table) heldUp() error {
	if t.company.Pending == nil {
		return nil
	}
	return refuse.Because("%s is rolling.", t.rollersName())
}

func (t *table) rollersName() string {
	roller, _ := t.company.seat(t.company.Pending.Asking.Seat)
	return t.nameOf(roller)
}

// mayRoll reports whether a seat may give the next face. The owner can for a player who is absent.
func (p *pending) mayRoll(s seat) bool { return s.ID == p.Asking.Seat || s.Role == Owner }

// mayRetract reports whether a seat may correct or cancel. Once a face is entered, only the owner can.
// So too if the first die is another's, since its being asked for tells of a trap or a failed escape.
func (p *pending) mayRetract(s seat) bool {
	return s.Role == Owner || s.ID == p.Sender && p.Asking.Seat == p.Sender && len(p.Faces) == 0
}

// waiting reads a copy of the pending command, which the sender must be allowed to deal with.
func (r request) waiting(may func(*pending, seat) bool, otherwise string) pending {
	p := r.company.Pending
	if !r.Need(p != nil, "No roll is waiting.") || !r.Need(may(p, r.sender), "%s", otherwise) {
		return pending{}
	}
	return *p
}

func (r request) toRoll() pending {
	return r.waiting((*pending).mayRoll, "That die is for someone else to roll.")
}

func (r request) toRetract() pending {
	return r.waiting((*pending).mayRetract, "Only the GM can correct or cancel this roll.")
}

// takeBack refuses faces that must stand. In an ironman game a typing slip can be corrected, but a die
// that the app has rolled and shown cannot.
func (r request) takeBack(faces []int) {
	r.Need(!r.position.state.Rules.Ironman || !slices.Contains(faces, dice.AsDrawn),
		"In an ironman game, a die that the app has rolled stands.")
}

func (r request) enterDie() deed {
	p, face, typed := r.toRoll(), dice.AsDrawn, cmp.Or(r.Get(field.Tapped), r.Get(field.Face))
	if typed == "" && (r.Has(field.Tens) || r.Has(field.Units)) {
		r.Need(r.Has(field.Tens) && r.Has(field.Units), "Percentile dice are a tens die and a units die. Give both.")
		typed = r.Get(field.Tens) + " " + r.Get(field.Units)
	}
	if typed != "" && r.Err == nil {
		var err error
		face, err = dice.ReadFace(typed, p.Asking.Sides)
		r.Need(err == nil, "%v", err)
	}
	p.Faces = append(slices.Clip(p.Faces), face)
	return r.resume(p)
}

func (r request) rollTheRest() deed { return r.resume(r.toRoll()) }

func (r request) correctDie() deed {
	p := r.toRetract()
	last := len(p.Faces) - 1
	if !r.Need(last >= 0, "No face has been entered yet.") {
		return nil
	}
	r.takeBack(p.Faces[last:])
	p.Faces = p.Faces[:last]
	return r.resume(p)
}

func (r request) cancelRoll() deed {
	r.takeBack(r.toRetract().Faces)
	c := r.company
	c.Pending = nil
	return r.keep(c)
}

// without returns what is left of a pending command once a player has gone: nothing if it was theirs,
// and otherwise the same dice in the same order, with theirs for the owner to roll.
func (p *pending) without(gone, owner seat) *pending {
	if p == nil || p.Sender == gone.ID {
		return nil
	}
	left := *p
	left.Orphans = map[creature.ID]bool{}
	maps.Copy(left.Orphans, p.Orphans)
	for _, hero := range gone.Heroes {
		left.Orphans[hero] = gone.OwnDice
	}
	if left.Asking.Seat == gone.ID {
		left.Asking.Seat = owner.ID
	}
	return &left
}

func (r request) setDice() deed {
	r.sender.OwnDice = field.OwnDice.In(r.Args)
	c := r.company.with(r.sender)
	if r.sender.Role == Owner {
		c.EnemyDice, c.TableDice = field.EnemyDice.In(r.Args), field.TableDice.In(r.Args)
	}
	return r.keep(c)
}
