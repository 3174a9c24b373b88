package game

// actAsGM makes the one choice that a GM would make now, and reports whether there was one.
func (p *play) actAsGM() bool {
	if p.Party.Lost() {
		return false
	}
	if p.Prowlers != nil && p.InDungeon() {
		p.fightProwlers()
		return true
	}
	if m := p.Foremost(); m != nil && m.Hostile() && len(p.Choices(m)) == 0 {
		p.fightMeeting(p.Here(), m, m.Opening())
		return true
	}
	return false
}
