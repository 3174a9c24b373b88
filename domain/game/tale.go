package game

import (
	"chamberlain/domain/dungeon"
	"chamberlain/domain/encounter"
	"chamberlain/domain/tale"
)

// A pen makes a teller's changes as an author's are made.
type pen struct{ *play }

func (p pen) Revise(chamber string, change func(*encounter.Chamber)) { p.revise(chamber, change) }

func (p pen) Redraw(depth int, change func(*dungeon.Level)) { p.redraw(depth, change) }

// tell has a teller work on the adventure, and takes on the things that it has made.
func (p *play) tell(work func(*tale.Teller)) {
	a := p.write()
	brewed, secrets := a.Homebrew, a.Secrets.All()
	if work(tale.New(p.Book(), pen{p}, &p.Streams.Prep)); a.Homebrew != brewed {
		p.adopt(a, a.Homebrew)
	}
	for _, secret := range secrets {
		if a.Secrets[secret.ID] == nil && p.Marked(secret.Mark) { // or its successor would be known already
			p.setMark(secret.Mark, false)
		}
	}
}

// retell is [play.tell] for work that may leave things loose. It does nothing to an adventure that the dice never told.
func (p *play) retell(work func(*tale.Teller)) {
	if !p.Written.Generated() {
		return
	}
	p.tell(func(t *tale.Teller) {
		work(t)
		t.Tidy(p.Party.Bears)
	})
	p.mend()
}

// rerolling makes a roll that changes some rows of a chamber, and then has the story explain them.
func (p *play) rerolling(c *encounter.Chamber, roll func(), rows ...encounter.Row) *encounter.Chamber {
	was := p.Written.Chambers[c.ID]
	if roll(); !p.IsLone(c) {
		p.retell(func(t *tale.Teller) { t.Reroll(was, rows...) })
	}
	return p.Chambers[c.ID]
}

// generate writes the level that a seed gives into the adventure. The party knows nothing of it.
func (p *play) generate(seed uint64, depth int) {
	p.tell(func(t *tale.Teller) {
		d := t.Draft(seed, depth, dungeon.Telling{})
		p.Written.Install(d.Level, d.Chambers)
		p.Levels[depth], p.Known[depth] = d.Level, dungeon.NewKnown(d.Level)
		for _, c := range d.Chambers {
			p.Chambers[c.ID] = c
		}
		t.Weave(d)
	})
}

// unweave takes out what the dice had told of a level that is about to go.
func (p *play) unweave(depth int) {
	if p.Written.Generated() {
		p.tell(func(t *tale.Teller) { t.Unweave(depth) })
	}
}

func (p *play) anySeed() uint64 { return uint64(p.Streams.Prep.Die(1 << 30)) }
