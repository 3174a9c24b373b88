package show

import (
	"strings"

	"chamberlain/domain/game"
	"chamberlain/domain/scene"
)

// The menus that open as panels.
const (
	partyMenu    = "party"
	sheetMenu    = "sheet"
	templeMenu   = "temple"
	stableMenu   = "stable"
	guildMenu    = game.GuildMenu
	oracleMenu   = "oracle"
	settingsMenu = "settings"
	overruleMenu = "overrule"
	levelsMenu   = "levels"
	chamberMenu  = "chamber"
	tileMenu     = "tile"
	homebrewMenu = game.HomebrewMenu
)

// A builder returns its panel, or nil if there is nothing for it to show now.
type builder func(viewer) *scene.Panel

var (
	panels = map[string]builder{
		partyMenu: viewer.partyPanel, sheetMenu: viewer.sheet, game.ShopMenu: viewer.shop,
		templeMenu: viewer.temple, stableMenu: viewer.stable, guildMenu: viewer.guild,
		oracleMenu: viewer.notebook, settingsMenu: viewer.settings,
	}
	gmPanels = map[string]builder{
		overruleMenu: viewer.overrule, levelsMenu: viewer.levels, chamberMenu: viewer.chamberKey, tileMenu: viewer.tile,
		homebrewMenu: viewer.homebrew,
	}
)

func (v viewer) panel() *scene.Panel {
	focus := v.seat.Focus
	if v.Founding && v.InTown() && v.Fight == nil && v.seat.Guest == nil {
		return &scene.Panel{Key: v.draftKey(), Title: "Make your first hero", Icon: scene.IconGuild, Sections: v.heroMaking()}
	}
	build := panels[focus.Menu]
	if build == nil && v.seat.GM {
		build = gmPanels[focus.Menu]
		if strings.HasPrefix(focus.Menu, formMenu) {
			build = viewer.homebrewForm
		}
	}
	if build == nil {
		return nil
	}
	return Closable(build(v), focus)
}

// Closable gives the panel of a focus its key and its Close button. A nil panel stays nil.
func Closable(panel *scene.Panel, focus scene.Focus) *scene.Panel {
	if panel != nil {
		panel.Key += focus.Menu + focus.Of
		panel.Close = new(open("Close", "").Keyed("Escape"))
	}
	return panel
}
