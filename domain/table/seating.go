package table

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/creature"
	"chamberlain/domain/field"
	"chamberlain/domain/page"
	"chamberlain/domain/scene"
	"chamberlain/domain/show"
)

func (o onlooker) host() *page.Host {
	host := &page.Host{Step: o.record.Head, Turned: o.isGM(o.seat) && !o.seesSecrets(o.seat)}
	if k, waiting := o.company.findKnock(func(k knock) bool { return !k.Refused }); waiting { // the longest
		wanted, _ := o.company.seat(k.For)
		for _, answer := range []command.Verb{command.AllowSeat, command.RefuseSeat} {
			host.Knock = append(host.Knock, o.offer(answer.Of(field.Knock.Is(k.ID))).About(wanted.Name))
		}
	}
	if host.Turned {
		return host
	}
	host.Players, host.Join, host.Screen = len(o.company.players()), o.links[Player], o.links[Screen]
	if o.Focus.Menu == scene.PlayersMenu {
		host.Seating = o.seating()
	}
	return host
}

func (o onlooker) seating() *page.Seating {
	renew := func(role Role) scene.Offer {
		offer := o.offer(command.RenewLink.Of(field.Role.Is(string(role))))
		offer.ForGood = true
		return offer
	}
	seating := &page.Seating{
		Own: o.links[Owner], RenewJoin: renew(Player), RenewScreen: renew(Screen), RenewOwn: renew(Owner),
		ScreenOn: o.connected(o.company.seatFor(Screen)), ScreenChoices: o.screenChoices(),
	}
	steerer, owner := o.company.Steerer, o.nameOf(o.seat)
	for _, s := range o.company.players() {
		seating.Players = append(seating.Players, page.Player{
			Name: s.Name, Connected: o.connected(s), Heroes: o.heroNames(s),
			Remove: o.offer(command.RemovePlayer.Of(field.Player.Is(s.Name))),
		})
		if s.ID == steerer {
			steerer = playerSteers + s.Name
		}
	}
	for _, s := range o.company.Removed {
		seating.Removed = append(seating.Removed, o.offer(command.Reseat.Of(field.Player.Is(s.Name))).About(s.Name))
	}
	if state := o.position.state; len(seating.Players) > 0 && !state.Founding {
		for _, hero := range state.Party.Heroes {
			s, _ := o.company.playerOf(hero.ID)
			assign := o.offer(command.Assign.Of(field.Who.Is(hero.ID)),
				scene.Select(field.Player.Is(s.Name), o.named("", scene.Option{Name: owner})))
			assign.Subject, assign.Icon = hero.Name, hero.Icon
			seating.Cast = append(seating.Cast, assign)
		}
	}
	steerers := o.named(playerSteers, scene.Option{Value: ownerSteers, Name: owner}, scene.Option{Value: everyone})
	seating.Settings = o.offer(command.SetTable.Of(),
		scene.Select(field.Steering.Is(steerer), steerers), scene.Flag(field.Vague, o.company.Vague))
	return seating
}

func (t *table) connected(s seat) bool { return t.streams(s.ID) > 0 || t.glancing[s.ID] != nil }

func (t *table) heroNames(s seat) (names []string) {
	for _, id := range s.Heroes {
		if hero := t.position.state.Creature(id.String()); hero != nil && hero.IsHero() {
			names = append(names, hero.Name)
		}
	}
	return names
}

func (o onlooker) casting() *page.Casting {
	state, casting := o.position.state, &page.Casting{Name: o.Name}
	if old, seated := o.company.seat(o.Namesake); seated {
		k, asked := o.company.findKnock(func(k knock) bool { return k.From == o.ID })
		casting.Ask, casting.Asked, casting.Refused = o.offer(command.AskSeat.Of()).About(old.Name), asked, k.Refused
	}
	for i := 0; i < len(state.Party.Heroes) && !state.Founding; i++ {
		hero, verb := &state.Party.Heroes[i], command.Claim
		if slices.Contains(o.Heroes, hero.ID) {
			verb = command.GiveBack
		}
		offers := scene.Offers{o.offer(verb.Of(field.Who.Is(hero.ID)))}
		casting.Heroes = append(casting.Heroes, scene.Listed{Creature: show.Creature(hero), Offers: offers})
	}
	if state.Party.Size() < creature.MaxHeroes {
		casting.Making = o.viewpoint(o.seat).Making(state)
	}
	return casting
}
