package command

// What a seat does that is not a step of the game.
const (
	Look      Verb = "look" // opens a menu, or selects something
	Undo      Verb = "undo"
	Redo      Verb = "redo"
	Note      Verb = "note"
	AskOracle Verb = "ask-oracle"
	Say       Verb = "say"
	RollDice  Verb = "roll-dice"
	KeepDice  Verb = "save-formula"
)

// Real dice.
const (
	SetDice     Verb = "set-dice"
	EnterDie    Verb = "enter-die"
	RollTheRest Verb = "roll-the-rest"
	CorrectDie  Verb = "correct-die"
	CancelRoll  Verb = "cancel-roll"
)

// Material that comes in and goes out.
const (
	Import         Verb = "import"
	ImportPack     Verb = "import-pack"
	ImportLevel    Verb = "import-level"
	SaveHomebrew   Verb = "save-homebrew"
	RemoveHomebrew Verb = "remove-homebrew"
	RollTable      Verb = "roll-table"
	NoteExport     Verb = "note-export"
)

// Seats.
const (
	Claim        Verb = "claim"
	GiveBack     Verb = "give-back"
	Assign       Verb = "assign"
	SetTable     Verb = "set-table"
	RemovePlayer Verb = "remove-player"
	Reseat       Verb = "reseat-player"
	AskSeat      Verb = "ask-seat"
	AllowSeat    Verb = "allow-seat"
	RefuseSeat   Verb = "refuse-seat"
	RenewLink    Verb = "renew-link"
)

// In a fight.
const (
	StartFight     Verb = "start-fight"
	Fight          Verb = "fight"
	Subdue         Verb = "subdue"
	EveryoneFights Verb = "everyone-fights"
	FightItOut     Verb = "fight-it-out"
	Run            Verb = "run"
	Capture        Verb = "capture"
	Swap           Verb = "swap"
	Pass           Verb = "pass"
)

// In a fight or out of one.
const (
	Cast    Verb = "cast"
	Use     Verb = "use"
	Rename  Verb = "rename"
	SetMode Verb = "set-mode"
)

// In a chamber.
const (
	LeaveChamber Verb = "leave-chamber"
	Search       Verb = "search"
	Disarm       Verb = "disarm"
	TakeTreasure Verb = "take-treasure"
	Choose       Verb = "choose"
	LeaveBe      Verb = "leave-be"
	Approach     Verb = "approach"
	Answer       Verb = "answer"
	Ponder       Verb = "ponder"
	Recover      Verb = "recover"
)

// Keeping the party in order.
const (
	Equip     Verb = "equip"
	Unequip   Verb = "unequip"
	ChangeRow Verb = "change-row"
	Favour    Verb = "favour"
	Field     Verb = "field"
	Release   Verb = "release"
)

// The GM prepares and runs chambers.
const (
	GenerateChamber Verb = "generate-chamber"
	EnterChamber    Verb = "enter-chamber"
	Reroll          Verb = "reroll"
	RewriteChamber  Verb = "rewrite-chamber"
	LockChamber     Verb = "lock-chamber"
	DiscardChamber  Verb = "discard-chamber"
	RollEncounter   Verb = "roll-encounter"
	PickEncounter   Verb = "pick-encounter"
	SetDisposition  Verb = "set-disposition"
	DismissMeeting  Verb = "dismiss-encounter"
	RollTrap        Verb = "roll-trap"
	SpringTrap      Verb = "spring-trap"
	RemoveTrap      Verb = "remove-trap"
)

// The GM overrules.
const (
	Heal          Verb = "heal"
	Wound         Verb = "wound"
	EditCreature  Verb = "edit-creature"
	SetCharges    Verb = "set-charges"
	SetCondition  Verb = "set-condition"
	Remove        Verb = "remove"
	AddEnemy      Verb = "add-enemy"
	AddHero       Verb = "add-hero"
	AddCaptive    Verb = "add-captive"
	SetGold       Verb = "set-gold"
	SetItem       Verb = "set-item"
	SetPartyLevel Verb = "set-party-level"
	RestParty     Verb = "rest-party"
	EndFight      Verb = "end-fight"
	OutfitParty   Verb = "outfit-party"
	SolvePuzzle   Verb = "solve-puzzle"
)

// In town.
const (
	Bench         Verb = "bench"
	Recall        Verb = "recall"
	Buy           Verb = "buy"
	Sell          Verb = "sell"
	BuyCharge     Verb = "buy-charge"
	Sleep         Verb = "sleep"
	Pray          Verb = "pray"
	RollHero      Verb = "roll-hero"
	SpendPoint    Verb = "spend-point"
	ChooseClass   Verb = "choose-class"
	FinishHero    Verb = "finish-hero"
	HireHero      Verb = "hire-hero"
	DismissHero   Verb = "dismiss-hero"
	ChooseStarter Verb = "choose-starter"
)

// On the road.
const (
	TakeRoad   Verb = "take-road"
	LeaveRoad  Verb = "leave-road"
	HearRumour Verb = "hear-rumour"
	Gamble     Verb = "gamble"
	Recruit    Verb = "recruit"
)

// In the dungeon.
const (
	EnterDungeon Verb = "enter-dungeon"
	Forward      Verb = "forward"
	Back         Verb = "back"
	StrafeLeft   Verb = "strafe-left"
	StrafeRight  Verb = "strafe-right"
	TurnLeft     Verb = "turn-left"
	TurnRight    Verb = "turn-right"
	Travel       Verb = "travel"
	Explore      Verb = "explore"
	Journey      Verb = "journey"
	OpenDoor     Verb = "open-door"
	Unlock       Verb = "unlock"
	PickLock     Verb = "pick-lock"
	TakeStairs   Verb = "take-stairs"
	Ride         Verb = "ride"
	TakeBearings Verb = "take-bearings"
	Camp         Verb = "camp"
	SetRules     Verb = "set-rules"
)

// The GM runs and edits the dungeon.
const (
	WaveAway        Verb = "wave-away"
	ChartLevel      Verb = "chart-level"
	RestockChamber  Verb = "restock-chamber"
	RestockLevel    Verb = "restock-level"
	RegenerateLevel Verb = "regenerate-level"
	SetTile         Verb = "set-tile"
	SetTeleporter   Verb = "set-teleporter"
	SetZone         Verb = "set-zone"
	SetTileTrap     Verb = "set-tile-trap"
	SetGuard        Verb = "set-guard"
	SetCache        Verb = "set-cache"
	RevealArea      Verb = "reveal-area"
	PutParty        Verb = "put-party"
)
