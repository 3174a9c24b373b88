package main

import (
	"slices"
	"strings"

	"chamberlain/handlers/webtest"
)

// A sitter is whose page a scene is seen on.
type sitter string

const (
	theGM    sitter = "gm"
	aPlayer  sitter = "player"
	aSoloist sitter = "solo"
)

// A sceneKind is one thing that the play screen can show. It is set up over HTTP, in a game of its own.
type sceneKind struct {
	name    string
	arrange func(gm *webtest.Client)   // from town, with six heroes
	then    func(seat *webtest.Client) // what the sitter does once that is so
	mark    string                     // finds something that only such a scene has
	inView  []string                   // what needs no scrolling besides any gold button; if nil, there must be one
	only    []sitter                   // if not everyone
}

var (
	gmAlone     = []sitter{theGM}
	playerAlone = []sitter{aPlayer}
	guided      = []sitter{theGM, aPlayer}
	owners      = []sitter{theGM, aSoloist}
	title       = []string{"#stage-title"}
	closer      = []string{".panel > header [data-key=Escape] button"}
	dieKeys     = []string{".primary", "#keypad h2", "#keypad .faces > *"}

	sixTrolls = fighting("6", "troll")
)

var sceneKinds = []sceneKind{
	{name: "town", mark: "#stage [data-action=sleep]"},
	{name: "road", arrange: onTheRoad("A wild vessel"), mark: "[data-action=leave-road]"},
	{name: "tavern", arrange: onTheRoad("A tavern"), mark: "[data-action=gamble]"},
	{name: "prepared", arrange: generating("throne-room"), mark: ".badge.prepared", only: gmAlone},
	{name: "encounter", arrange: meeting("scavenger-goblins"), mark: "#stage [data-action=choose] ~ * ~ * ~ *"},
	{name: "puzzle", arrange: puzzling, mark: "[data-action=ponder]", inView: title},
	{name: "corridor", arrange: descend, mark: ".pad"},
	{name: "chamber", arrange: inDungeonChamber, mark: ".pad"},
	{name: "wanderers", arrange: waylaid, mark: "[data-action=start-fight]", only: guided},
	{name: "fight", arrange: fighting("3", "troll"), then: pressing("fight"), mark: "#enemies:not(.crowd)"},
	{name: "crowd", arrange: fighting("5", "skeleton", "goblin", "kobold", "vessel:bramble-boar"), mark: ".crowd"},
	{name: "threat", arrange: both(descend, windingUp), mark: "#threat [data-action=guard]"},
	{name: "feats", arrange: sixTrolls, then: pressing("Feat"), mark: ".feats [data-action=feat]", inView: title},
	{name: "duel", arrange: both(onTheRoad("A wild vessel"), pressing("Duel")), mark: "#enemies"},
	{name: "spells", arrange: sixTrolls, then: pressing("Spell"), mark: "[data-action=cast]", inView: title},
	{name: "captive", arrange: capturing, mark: "#stage [data-action=rename]"},
	{name: "dice", arrange: sixTrolls, then: attackWithRealDice, mark: ".percentile", inView: dieKeys},
	{
		name: "later-dice", arrange: sixTrolls, then: missWithRealDice,
		mark: ".keypad:has(.percentile) .told", inView: dieKeys, only: owners,
	},
	{name: "potions", arrange: sixTrolls, then: pressing("More"), mark: "[data-action=pass]", inView: title},
	{name: "knock", arrange: both(descend, knocking), mark: "#knock", inView: []string{"#knock button"}, only: gmAlone},
	{name: "enemys-turn", arrange: both(sixTrolls, waitingToBeSent), mark: "[data-action=send-enemy]", only: gmAlone},
	{name: "awaiting", arrange: both(sixTrolls, waitingToBeSent), mark: "p.intent", inView: title, only: playerAlone},
	{name: "allies", arrange: both(sixTrolls, allied), mark: "#party .card:nth-child(13)"},
	{name: "yielded", arrange: both(sixTrolls, yielding), mark: "#stage [value=ransom] ~ button"},
	{name: "last-time", arrange: both(descend, adjourning), mark: "#last-time", only: guided},
	{name: "defeat", arrange: wipeOut, mark: "#stage .last", inView: title},

	menuScene("Shop"), menuScene("Temple"), menuScene("Stable"), menuScene("Guild"), menuScene("Party"),
	menuScene("Dice"), menuScene("Heroes", aPlayer), menuScene("Oracle", aSoloist), menuScene("Settings", owners...),
	menuScene("Players", aSoloist), menuScene("Players · 1", theGM), menuScene("Ruling", theGM),
	menuScene("Loose ends"), menuScene("Levels", theGM), menuScene("Homebrew", theGM),
	{
		name: "story", arrange: writingALetter, then: pressing("Story and handouts"),
		mark: "[data-action=give-handout]", inView: closer, only: gmAlone,
	},
	{
		name: "handout", arrange: both(writingALetter, both(pressing("Story and handouts"), pressing("give-handout"))),
		mark: ".panel .handout", inView: closer, only: playerAlone,
	},
	{
		name: "check", arrange: sixTrolls, then: pressing("Ruling"), mark: "[data-action=make-check]",
		inView: closer, only: gmAlone,
	},
	{
		name: "condition", arrange: sixTrolls, then: both(pressing("Ruling"), pressing("Condition")),
		mark: "[data-action=set-status]", inView: closer, only: gmAlone,
	},
	{
		name: "orders", arrange: fighting("1", "werdna", "cultist"), then: openFirstOrders,
		mark: "[data-action=order-enemy]", inView: closer, only: gmAlone,
	},
	{
		name: "evening", arrange: descend, then: pressing("End the evening…"), mark: "[data-action=end-evening]",
		inView: closer, only: owners,
	},
	{name: "rolled", arrange: both(linkingATable, rollingIt), mark: "#rolled [data-action=add-enemy]", only: gmAlone},
	{name: "kinds", then: both(pressing("Party"), pressing("Kinds seen and bound")), mark: ".panel", inView: closer},
	{name: "sheet", then: openFirstSheet, mark: ".panel", inView: closer},
	{
		name: "chamber-editor", arrange: meeting("scavenger-goblins"), then: pressing("Edit the chamber"),
		mark: ".panel", inView: closer, only: gmAlone,
	},
	{
		name: "expanded-notes", arrange: meeting("scavenger-goblins"), then: pressing("Expand"),
		mark: ".over-map", inView: []string{".notes > header button"}, only: gmAlone,
	},
	{
		name: "tile-editor", arrange: descend, then: openTile, mark: ".panel.beside-map",
		inView: append([]string{".zoom button"}, closer...), only: gmAlone,
	},
}

func (k sceneKind) isFor(seat sitter) bool { return k.only == nil || slices.Contains(k.only, seat) }

func (k sceneKind) wanted() []string {
	if k.inView == nil {
		return []string{".primary"}
	}
	return k.inView
}

// setUp returns the sitter's device. A player steers and plays every hero, and so has the most buttons.
func (k sceneKind) setUp(site *webtest.Site, who sitter) *webtest.Client {
	site.T.Helper()
	gm := site.NewGame("new-table", "seed", browserSeed)
	gm.Command("add-hero", "race", "dwarf", "class", "fighter", "name", "Brunhild Stonehelm")
	gm.Command("add-hero", "race", "elf", "class", "mage", "name", "Ysolde")
	gm.Command("set-party-level", "depth", "10")
	seat := gm
	if who != aSoloist {
		ann := gm.Invite("Ann")
		gm.Command("set-table", "steering", "everyone")
		if who == aPlayer {
			seat = ann
			for range 5 {
				ann.Do("Heroes")
				ann.Do("claim")
			}
		}
	}
	if k.arrange != nil {
		k.arrange(gm)
	}
	if who == aSoloist {
		gm.Do("Settings")
		gm.Do("set-mode")
		if gm.Offers("Close") {
			gm.Do("Close")
		}
	}
	if seat.Reload(); k.then != nil {
		k.then(seat)
	}
	return seat
}

func menuScene(label string, only ...sitter) sceneKind {
	name := strings.ToLower(strings.Fields(label)[0])
	return sceneKind{name: name, then: pressing(label), mark: ".panel", inView: closer, only: only}
}

type move = func(*webtest.Client)

func pressing(name string) move { return func(c *webtest.Client) { c.Do(name) } }

func both(first, second move) move { return func(c *webtest.Client) { first(c); second(c) } }

// pressUntil presses the first of some buttons that is on offer, until a page has what it is after.
func pressUntil(c *webtest.Client, reached func() bool, names ...string) {
	c.T.Helper()
	for try := 0; !reached(); try++ {
		at := slices.IndexFunc(names, c.Offers)
		if at < 0 || try == 400 {
			c.T.Fatalf("%v lead nowhere from: %s", names, c.Text("#stage"))
		}
		c.Do(names[at])
	}
}

func onTheRoad(sighting string) move {
	return func(gm *webtest.Client) {
		pressUntil(gm, func() bool { return gm.Text("#stage h2") == sighting }, "take-road", "leave-road")
	}
}

func generating(kind string) move {
	return func(gm *webtest.Client) { gm.Do("generate-chamber", "type", kind, "depth", "3") }
}

func meeting(encounter string) move {
	return func(gm *webtest.Client) {
		generating("throne-room")(gm)
		gm.Do("Edit the chamber")
		gm.Do("pick-encounter", "encounter", encounter, "mode", "replace")
		gm.Do("Close")
		gm.Do("enter-chamber")
	}
}

func writingALetter(gm *webtest.Client) {
	gm.Command("write-handout", "name", "A letter", "text", "Come alone.")
}

func linkingATable(gm *webtest.Client) {
	gm.ImportFile("# Drawer (1d1)\n1: 3 goblins, a healing potion and 40 gp")
	gm.Do("Close")
	gm.Do("generate-chamber")
	gm.Do("Edit the chamber")
	gm.Do("rewrite-chamber", "notes", "In the desk: [[Drawer]].")
	gm.Do("Close")
}

func rollingIt(gm *webtest.Client) { gm.Command("roll-table", "table", "drawer") }

func adjourning(gm *webtest.Client) {
	gm.Command("write-clock", "name", "The water rises", "steps", "6", "pace", "days", "open", "yes")
	gm.Command("end-evening")
	gm.Command("write-recap", "evening", "1", "text", strings.Repeat("The party did something worth telling of.\n", 12))
	gm.Do("Close")
}

func puzzling(gm *webtest.Client) {
	generating("puzzle-room")(gm)
	gm.Do("enter-chamber")
	pressUntil(gm, func() bool { return gm.Offers("ponder") }, "fight-it-out", "leave-be", "start-fight")
}

func descend(gm *webtest.Client) { gm.Do("enter-dungeon") }

func inDungeonChamber(gm *webtest.Client) {
	gm.Do("Settings")
	gm.Do("set-rules", "pace", "off")
	gm.Do("Close")
	descend(gm)
	pressUntil(gm, func() bool { return gm.Offers("Edit the chamber") && gm.Offers("turn-left") },
		"fight-it-out", "leave-be", "start-fight", "open-door", "explore")
}

func waylaid(gm *webtest.Client) {
	descend(gm)
	pressUntil(gm, func() bool { return gm.Offers("wave-away") }, "leave-be", "search")
}

func fighting(number string, kinds ...string) move {
	return func(gm *webtest.Client) {
		descend(gm)
		gm.Do("Ruling")
		gm.Do("set-item", "item", "eternity", "count", "1")
		for _, kind := range kinds {
			if !gm.Offers("add-enemy") {
				gm.Do("Ruling")
			}
			gm.Do("add-enemy", "kind", kind, "number", number)
		}
		gm.Do("Close")
	}
}

func waitingToBeSent(gm *webtest.Client) {
	gm.Command("set-enemies", "enemies", "wait", "intents", "shown", "morale", "ignored")
	pressUntil(gm, func() bool { return gm.Offers("send-enemy") }, "everyone-fights")
}

func allied(gm *webtest.Client) { gm.Command("add-ally", "kind", "scavenger-goblin", "number", "6") }

func yielding(gm *webtest.Client) {
	for _, label := range []string{"Ruling", "Yield or flee", "All enemies", "rout", "Close"} {
		gm.Do(label)
	}
}

func openFirstOrders(gm *webtest.Client) { gm.Do(gm.Texts(".intent .label")[0]) }

func capturing(gm *webtest.Client) {
	fighting("1", "vessel:bramble-boar")(gm)
	gm.Do("capture", "scroll", "eternity")
}

func attackWithRealDice(c *webtest.Client) {
	c.Command("set-dice", "own", "real")
	c.Do("fight")
}

// missWithRealDice stops at the second fighter's die, with the first one's to be told of.
func missWithRealDice(c *webtest.Client) {
	c.Command("set-dice", "own", "real")
	c.Do("everyone-fights")
	c.Do("enter-die", "face", "99")
}

func knocking(gm *webtest.Client) { gm.Follower(gm.Link("join")).Do("ask-seat") }

func wipeOut(gm *webtest.Client) {
	descend(gm)
	for hero := range 6 {
		gm.OpenSheet(hero)
		gm.Do("wound", "amount", "999")
		gm.Do("Close")
	}
}

func openFirstSheet(c *webtest.Client) { c.Do(c.Texts("#party .card strong")[0]) }

func openTile(gm *webtest.Client) {
	gm.Command("look", "menu", "tile", "x", "3", "y", "3")
}

// windingUp has a boss among its guards wind up at the first hero.
func windingUp(gm *webtest.Client) {
	gm.Command("add-enemy", "kind", "iron-warden")
	boss := strings.TrimPrefix(gm.Page.Find(".enemy").AttrOr("id", ""), "enemy-")
	gm.Command("add-enemy", "kind", "iron-gaoler", "number", "3")
	gm.Command("order-enemy", "who", boss, "order", "crush", "target", "1")
}
