package field

import "chamberlain/domain/dice/formula"

// What a seat looks at. [Actor], [Target], [Chamber], [X] and [Y] can be looked at too.
var (
	Menu          = key("menu")
	Of            = key("of")
	Asked         = key("row")
	Map           = Number{key("level"), 1, Depth.Most}
	TapEdits      = Flag{key("tap"), "", "edit"}
	TapPins       = Flag{key("pins"), "", "tap"}
	SecretTray    = Flag{key("tray"), "", "secret"}
	OpenCard      = Flag{key("card"), "", "open"}
	HeroLater     = Flag{key("hero"), "", "later"}
	HiddenSecrets = Flag{key("secrets"), "", "hidden"}
)

// Talk, and the dice tray.
var (
	Note       = prose(key("text"))
	Question   = Text{key("text"), Line, Note.Most}
	Likelihood = key("likelihood")
	Message    = Text{&Key{"text", "A message"}, Line, 500}
	To         = key("to")
	Formula    = Text{key("formula"), Line, formula.MaxLength}
	RollTable  = key("table")
	Secret     = yesNo("secret")
)

// Real dice.
var (
	Face      = Text{key("face"), Line, 8}
	Tapped    = key("tapped")
	Tens      = key("tens")
	Units     = key("units")
	OwnDice   = Flag{key("own"), "app", "real"}
	EnemyDice = Flag{key("enemy"), "app", "real"}
	TableDice = Flag{key("table"), "app", "real"}
)

// Seats. A player goes by name: a seat's ID is its URL, and stays off other seats' pages.
var (
	Player   = key("player")
	Steering = key("steering")
	Vague    = Flag{key("enemy-hp"), "numbers", "words"}
	Role     = key("role")
	Knock    = key("knock")
	Title    = name(key("title"))
)

// Files, and what a table makes of them for the game.
var (
	FileName = key("name")
	File     = key("file") // in base 64
	Stocked  = yesNo("stock")
	Tables   = key("tables") // the IDs of those that are ticked, between commas
	Pack     = key("pack")   // in YAML
	Warnings = key("warnings")
	Survey   = key("survey") // in JSON
)
