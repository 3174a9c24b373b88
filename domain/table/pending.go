package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/dice"
	"chamberlain/domain/event"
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
	Seat  string `json:"seat"`
	Sides int    `json:"sides"`
	What  string `json:"what"` // "Pell attacks"
	Needs int    `json:"needs,omitempty"`
	Over  bool   `json:"over,omitempty"`
	Face  int    `json:"face,omitempty"`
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
		return asked{Seat: r.roller(p, why, sender), Sides: sides, What: why.Who + " " + why.What, Needs: int(why.Needs), Over: why.Over, Face: face}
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
	return r.commitCompany(c)
}

func (t *table) waitingFor(p *pending) string {
	roller, _ := t.company.seat(p.Asking.Seat)
	return fmt.Sprintf("%s is rolling.", t.nameOf(roller))
}

// mayRoll reports whether a seat may give the next face. The owner can for a player who is absent.
func (p *pending) mayRoll(s seat) bool { return s.ID == p.Asking.Seat || s.Role == Owner }

// mayRetract reports whether a seat may correct or cancel. Once a face is entered, only the owner can.
// So too if the first die is another's, since its being asked for tells of a trap or a failed escape.
func (p *pending) mayRetract(s seat) bool {
	return s.Role == Owner || s.ID == p.Sender && p.Asking.Seat == p.Sender && len(p.Faces) == 0
}

// cannotTakeBack says why the last faces of the pending command must stand, if they must. In an
// ironman game a typing slip can be corrected, but a die that the app has rolled and shown cannot.
func (t *table) cannotTakeBack(faces int) string {
	typed := t.company.Pending.Faces
	if t.position.state.Rules.Ironman && slices.Contains(typed[len(typed)-faces:], dice.AsDrawn) {
		return "In an ironman game, a die that the app has rolled stands."
	}
	return ""
}

// waiting returns a copy of the pending command, if the sender is allowed to deal with it.
func (r request) waiting(may func(*pending, seat) bool, otherwise string) (pending, error) {
	switch p := r.company.Pending; {
	case p == nil:
		return pending{}, refuse.Reason("No roll is waiting.")
	case !may(p, r.sender):
		return pending{}, refuse.Reason(otherwise)
	default:
		return *p, nil
	}
}

const (
	notYourDie   = "That die is for someone else to roll."
	tooLateToAsk = "Only the GM can correct or cancel this roll."
)

func (r request) enterDie() error {
	p, err := r.waiting((*pending).mayRoll, notYourDie)
	if err != nil {
		return err
	}
	face := dice.AsDrawn
	typed := cmp.Or(r.Get("tapped"), r.Get("face"))
	if r.Has("tens") != r.Has("units") && typed == "" {
		return refuse.Reason("Percentile dice are a tens die and a units die. Give both.")
	} else if typed == "" && r.Has("tens") {
		typed = r.Get("tens") + " " + r.Get("units")
	}
	if typed != "" {
		if face, err = dice.ReadFace(typed, p.Asking.Sides); err != nil {
			return refuse.Reason(err.Error())
		}
	}
	p.Faces = append(slices.Clip(p.Faces), face)
	return r.play(p)
}

func (r request) rollTheRest() error {
	p, err := r.waiting((*pending).mayRoll, notYourDie)
	if err != nil {
		return err
	}
	return r.play(p)
}

func (r request) correctDie() error {
	p, err := r.waiting((*pending).mayRetract, tooLateToAsk)
	if err != nil {
		return err
	}
	if len(p.Faces) == 0 {
		return refuse.Reason("No face has been entered yet.")
	}
	if why := r.cannotTakeBack(1); why != "" {
		return refuse.Reason(why)
	}
	p.Faces = p.Faces[:len(p.Faces)-1]
	return r.play(p)
}

func (r request) cancelRoll() error {
	p, err := r.waiting((*pending).mayRetract, tooLateToAsk)
	if err != nil {
		return err
	}
	if why := r.cannotTakeBack(len(p.Faces)); why != "" {
		return refuse.Reason(why)
	}
	c := r.company
	c.Pending = nil
	return r.commitCompany(c)
}

// heldUp says why a verb must wait, if it must. Nothing may change who does or rolls what while a
// command is pending, which it could strand or whose faces it could misplace.
func (t *table) heldUp(verb command.Verb) string {
	recasts := []command.Verb{command.Claim, command.GiveBack, command.Assign, command.Reseat, command.SetTable, command.SetDice}
	if p := t.company.Pending; p != nil && slices.Contains(recasts, verb) {
		return t.waitingFor(p)
	}
	return ""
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

func (r request) setDice() error {
	const byHand = "real"
	r.sender.OwnDice = r.Get("own") == byHand
	c := r.company.with(r.sender)
	if r.sender.Role == Owner {
		c.EnemyDice, c.TableDice = r.Get("enemy") == byHand, r.Get("table") == byHand
	}
	return r.commitCompany(c)
}
