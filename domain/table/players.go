package table

import (
	"slices"

	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/refuse"
)

// noHeroYet is why nobody can be given one of the ready heroes that the first hero made will replace.
const noHeroYet = "The party has no hero yet. Make one first."

// hero reads a hero who is to be given to a seat.
func (r request) hero() (*creature.Creature, error) {
	if r.position.state.Founding {
		return nil, refuse.Reason(noHeroYet)
	}
	if hero := r.position.state.Creature(r.Get("who")); hero != nil && hero.IsHero() {
		return hero, nil
	}
	return nil, refuse.Unknown("hero", r.Get("who"))
}

// player reads a player by name: a seat's ID is its URL, and stays off other seats' pages.
func (r request) player(field string) (seat, error) {
	if s, ok := r.company.find(func(s seat) bool { return s.Role == Player && s.Name == r.Get(field) }); ok {
		return s, nil
	}
	return seat{}, refuse.Unknown("player", r.Get(field))
}

func announcement(text string) aside { return aside{Event: event.Event{Text: text, Public: true}} }

// cannotClaim says why a seat cannot have a hero, if it cannot.
func (t *table) cannotClaim(s seat, hero *creature.Creature) string {
	if other, taken := t.company.playerOf(hero.ID); taken {
		return hero.Name + " is played by " + other.Name + "."
	}
	if s.Role != Player {
		return "You already play every hero that nobody has claimed."
	}
	return ""
}

func (r request) claim() error {
	hero, err := r.hero()
	if err != nil {
		return err
	}
	if why := r.cannotClaim(r.sender, hero); why != "" {
		return refuse.Reason(why)
	}
	r.sender.Focus.Menu = ""
	return r.post(announcement(r.sender.Name+" plays "+hero.Name+"."), r.draft(r.company.with(r.sender).assign(hero.ID, r.sender.ID)))
}

func (r request) giveBack() error {
	hero, err := r.hero()
	if err != nil {
		return err
	}
	if !slices.Contains(r.sender.Heroes, hero.ID) {
		return refuse.Because("You do not play %s.", hero.Name)
	}
	return r.post(announcement(r.sender.Name+" gives "+hero.Name+" back."), r.draft(r.company.assign(hero.ID, "")))
}

func (r request) assign() error {
	hero, err := r.hero()
	to := r.sender
	if err == nil && r.Has("player") {
		to, err = r.player("player")
	}
	if err != nil {
		return err
	}
	return r.post(announcement(r.nameOf(to)+" plays "+hero.Name+"."), r.draft(r.company.assign(hero.ID, to.ID)))
}

func (r request) setTable() error {
	c := r.company
	c.Vague, c.Steerer = r.Get("enemy-hp") == "words", ""
	switch r.Get("steering") {
	case "", "owner":
	case everyone:
		c.Steerer = everyone
	default:
		s, ok := c.find(func(s seat) bool { return s.Role == Player && playerOption+s.Name == r.Get("steering") })
		if !ok {
			return refuse.Unknown("player", r.Get("steering"))
		}
		c.Steerer = s.ID
	}
	return r.commitCompany(c)
}

// playerOption starts an option that names a player, who may be called "everyone".
const playerOption = "player:"

// renewLink replaces a link. Players keep their seats; other devices in the owner's seat or the
// screen's lose them.
func (r request) renewLink() error {
	role := Role(r.Get("role"))
	if r.links[role] == "" {
		return refuse.Unknown("link", string(role))
	}
	if role == Player {
		return r.commit(r.withNewJoinLink(r.company))
	}
	d := r.draft(r.company)
	d.Links, d.Revoke = []Link{NewLink(r.id, role)}, r.company.seatFor(role).ID
	if role == Owner {
		d.Grant = &Grant{Seat: r.sender.ID, Role: Owner, Device: r.device.ID}
	}
	if err := r.commit(d); err != nil {
		return err
	}
	for _, w := range r.watchers {
		kept := role == Owner && (w.sitting.device.Host || w.sitting.device.ID == r.device.ID)
		w.revoked = w.revoked || w.sitting.seat == d.Revoke && !kept
	}
	return nil
}
