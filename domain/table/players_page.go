package table

import (
	"cmp"
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/event"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

const playersMenu = "players"

func (t *table) link(role Role) scene.Link {
	kinds := map[Role]string{Player: "join", Screen: "screen", Owner: "gm"}
	return scene.Link{Kind: kinds[role], Secret: t.links[role]}
}

func (t *table) heroNames(s seat) []string {
	var names []string
	for _, id := range s.Heroes {
		if hero := t.position.state.Creature(id.String()); hero != nil && hero.IsHero() {
			names = append(names, hero.Name)
		}
	}
	return names
}

func (t *table) presence(s seat) string {
	if t.streams(s.ID) > 0 || t.glancing[s.ID] != nil {
		return "connected"
	}
	return "away"
}

// playersPanel is where the owner runs the table's seats.
func (t *table) playersPanel(owner seat) *scene.Panel {
	linkSection := func(heading, text string, role Role, renewal string) scene.Section {
		renew := t.offer("Renew the link", command.New(command.RenewLink, "role", string(role)))
		return scene.Section{Heading: heading, Text: text, Link: new(t.link(role)), Actions: []scene.Action{
			renew.Hinted(renewal).Confirmed("The old link and its QR code will stop working, for good."),
		}}
	}
	sections := []scene.Section{linkSection("Players join here", "", Player, "those seated stay")}
	people := []scene.Option{{Label: t.nameOf(owner)}}
	steering := []scene.Option{{Value: "owner", Label: t.nameOf(owner)}, {Value: everyone, Label: "Everyone"}}
	steerer, seated := t.company.Steerer, scene.Section{Heading: "At the table"}
	for _, s := range t.company.players() {
		people = append(people, scene.Option{Value: s.Name, Label: s.Name})
		steering = append(steering, scene.Option{Value: playerOption + s.Name, Label: s.Name})
		if s.ID == steerer {
			steerer = playerOption + s.Name
		}
		seated.Rows = append(seated.Rows, scene.Row{
			Icon: scene.IconPlayer, Title: s.Name + " · " + t.presence(s), Text: event.List(t.heroNames(s)),
			Actions: []scene.Action{t.offer("Remove", command.New(command.RemovePlayer, "player", s.Name))},
		})
	}
	if seated.Rows = append(seated.Rows, t.removedRows()...); len(seated.Rows) > 0 {
		sections = append(sections, seated)
	}
	if len(t.company.players()) > 0 && !t.position.state.Founding {
		sections = append(sections, t.castSection(people))
	}
	hp := "numbers"
	if t.company.Vague {
		hp = "words"
	}
	sections = append(sections,
		scene.Section{Heading: "How the table plays", Actions: []scene.Action{t.offer("Set", command.New(command.SetTable),
			scene.Select("steering", "Who steers the party", steerer, steering),
			scene.Select("enemy-hp", "Enemies' HP shows as", hp, []scene.Option{{Value: "numbers", Label: "Numbers"}, {Value: "words", Label: "Words"}}),
		)}},
		linkSection("A shared screen · "+t.presence(t.company.seatFor(Screen)), "It shows what the players know, and can do nothing.", Screen, "closes every screen"),
	)
	own := linkSection("Your own seat, on another device", "Whoever opens this link has all your powers.", Owner, "shuts out other devices")
	own.Link.Folded = true
	return &scene.Panel{Title: "Players", Icon: scene.IconPlayer, Sections: append(sections, own)}
}

func (t *table) removedRows() []scene.Row {
	var rows []scene.Row
	for _, s := range t.company.Removed {
		back := t.offer("Put back", command.New(command.Reseat, "player", s.Name))
		back.Why = cmp.Or(back.Why, t.company.cannotSeat())
		rows = append(rows, scene.Row{Icon: scene.IconPlayer, Title: s.Name + " · removed", Actions: []scene.Action{back}})
	}
	return rows
}

func (t *table) castSection(people []scene.Option) scene.Section {
	section := scene.Section{Heading: "Who plays whom", Text: "You can act for any hero, as for a player who is away."}
	for _, hero := range t.position.state.Party.Heroes {
		s, _ := t.company.playerOf(hero.ID)
		section.Rows = append(section.Rows, scene.Row{Icon: hero.Icon, Title: hero.Name, Actions: []scene.Action{
			t.offer("Set", command.New(command.Assign, "who", hero.ID.String()), scene.Select("player", "Played by", s.Name, people)),
		}})
	}
	return section
}

// heroPanel is where a player claims a hero, or makes one.
func (t *table) heroPanel(s seat) *scene.Panel {
	state, sections := t.position.state, []scene.Section{t.namesakeSection(s), t.claimSection(s)}
	if state.Party.Size() < creature.MaxHeroes {
		sections = append(sections, t.viewpoint(s).HeroMaking(state)...)
	}
	return &scene.Panel{Title: "Your hero, " + s.Name, Icon: scene.IconPlayer, Sections: sections}
}

// claimSection lists every hero, claimed or not, so that no row moves as the others choose.
func (t *table) claimSection(s seat) scene.Section {
	state, section := t.position.state, scene.Section{Heading: "Claim a hero"}
	if state.Founding {
		return scene.Section{Text: noHeroYet}
	}
	for _, hero := range state.Party.Heroes {
		a := t.offer("Give back", command.New(command.GiveBack, "who", hero.ID.String()))
		if !slices.Contains(s.Heroes, hero.ID) {
			a = t.offer("Claim", command.New(command.Claim, "who", hero.ID.String()))
			a.Why = cmp.Or(a.Why, t.cannotClaim(s, &hero))
		}
		row := show.CreatureRow(&hero)
		row.Actions = []scene.Action{a}
		section.Rows = append(section.Rows, row)
	}
	return section
}
