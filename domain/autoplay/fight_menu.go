package autoplay

import (
	"slices"

	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

func (v view) canAct(c class) bool {
	hero, alive := v.hero(c)
	return alive && !hero.Spent
}

// cast has a hero who has yet to act cast the first of some spells that is ready.
func (f *fight) cast(v view, caster class, spells ...string) *scene.Action {
	if !v.canAct(caster) {
		return nil
	}
	return f.fetch(v, spellMenu, spells, v.spell)
}

// fetch takes the next step toward the first of some things that a fight's menu may hold. If it
// holds none of them, the bot does not look again in this fight.
func (f *fight) fetch(v view, menu string, things []string, find func(string) *scene.Action) *scene.Action {
	if f.lacks(things) {
		return nil
	}
	switch v.fightMenu() {
	case "":
		return v.menu(menu)
	case menu:
		for _, thing := range things {
			if a := find(thing); a != nil {
				return a
			}
		}
		f.lacking = append(f.lacking, things...)
		return nil
	}
	return v.menu("")
}

func (f *fight) lacks(things []string) bool { return slices.Contains(f.lacking, things[0]) }

// fightMenu names the menu of a fight that is open, if one is.
func (v view) fightMenu() string {
	switch {
	case v.menu(spellMenu) != nil:
		return ""
	case v.offer(command.Pass) != nil:
		return moreMenu
	}
	return spellMenu
}
