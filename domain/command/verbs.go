package command

import "chamberlain/domain/field"

// What a seat does that is not a step of the game.
var (
	Look = declare("look",
		field.Menu, field.Of, field.Asked, field.Actor, field.Target, field.Chamber, field.Map, field.X, field.Y,
		field.TapEdits, field.SecretTray, field.OpenCard, field.HeroLater, field.HiddenSecrets,
		field.Spokesman, field.Checkers, field.Subjects, field.Attribute, field.Secret, field.Spends,
		field.BenchTab, field.BenchLevel, field.BenchX, field.BenchY, field.BenchOpen, field.BenchRow,
		field.BenchChoice, field.BenchEffect, field.RecapRead, field.TapPins)
	Undo      = declare("undo")
	Redo      = declare("redo")
	Note      = declare("note", field.Note)
	AskOracle = declare("ask-oracle", field.Question, field.Likelihood)
	Say       = declare("say", field.Message, field.To)
	RollDice  = declare("roll-dice", field.Formula, field.Secret)
	KeepDice  = declare("save-formula", field.Formula)
)

// Real dice.
var (
	SetDice     = declare("set-dice", field.OwnDice, field.EnemyDice, field.TableDice)
	EnterDie    = declare("enter-die", field.Face, field.Tapped, field.Tens, field.Units)
	RollTheRest = declare("roll-the-rest")
	CorrectDie  = declare("correct-die")
	CancelRoll  = declare("cancel-roll")
)

// Material that comes in and goes out.
var (
	Import = declare("import", field.FileName, field.File, field.Title, field.Tables, field.Depth,
		field.Stocked)
	ImportPack     = declare("import-pack", field.Pack, field.Warnings)
	ImportLevel    = declare("import-level", field.Survey, field.Depth, field.Stocked)
	SaveHomebrew   = declare("save-homebrew", field.HomebrewFields...)
	RemoveHomebrew = declare("remove-homebrew", field.Shelf, field.Entry)
	RollTable      = declare("roll-table", field.RollTable, field.Secret)
	NoteExport     = declare("note-export")
)

// Seats.
var (
	Claim        = declare("claim", field.Who)
	GiveBack     = declare("give-back", field.Who)
	Assign       = declare("assign", field.Who, field.Player)
	SetTable     = declare("set-table", field.Steering, field.Vague)
	SetScreen    = declare("set-screen", field.OnScreen)
	RemovePlayer = declare("remove-player", field.Player)
	Reseat       = declare("reseat-player", field.Player)
	AskSeat      = declare("ask-seat")
	AllowSeat    = declare("allow-seat", field.Knock)
	RefuseSeat   = declare("refuse-seat", field.Knock)
	RenewLink    = declare("renew-link", field.Role)
)

// In a fight.
var (
	StartFight     = declare("start-fight", field.Meeting)
	Fight          = declare("fight", field.Target, field.Move).by(field.Actor)
	Subdue         = declare("subdue", field.Target, field.Move).by(field.Actor)
	EveryoneFights = declare("everyone-fights", field.Target).by(field.Actor)
	FightItOut     = declare("fight-it-out", field.Target).by(field.Actor)
	Run            = declare("run", field.Target).by(field.Actor)
	Capture        = declare("capture", field.Target, field.Scroll).by(field.Actor)
	Swap           = declare("swap", field.Target, field.Who).by(field.Actor)
	Pass           = declare("pass", field.Target).by(field.Actor)
	Guard          = declare("guard", field.Who).by(field.Actor)
	EveryoneBraces = declare("everyone-braces")
	Perform        = declare("feat", field.Feat, field.Target, field.Who).by(field.Actor)
	Parley         = declare("parley").by(field.Actor)
)

// In a fight or out of one.
var (
	Cast     = declare("cast", field.Spell, field.Target, field.Who).by(field.Actor)
	Use      = declare("use", field.Item, field.Count, field.Target).by(field.Who).inFightBy(field.Actor)
	Rename   = declare("rename", field.Name).by(field.Who)
	SetMode  = declare("set-mode", field.Solo)
	SetRules = declare("set-rules", field.Pace, field.SmallParty)
)

// In a chamber.
var (
	LeaveChamber = declare("leave-chamber")
	Search       = declare("search")
	Disarm       = declare("disarm")
	TakeTreasure = declare("take-treasure")
	Choose       = declare("choose", field.Choice, field.Who)
	LeaveBe      = declare("leave-be")
	DriveOff     = declare("drive-off")
	Approach     = declare("approach")
	Answer       = declare("answer", field.Answer)
	Ponder       = declare("ponder")
	Recover      = declare("recover")
)

// Keeping the party in order.
var (
	Equip     = declare("equip", field.Item).by(field.Who)
	Unequip   = declare("unequip", field.Slot).by(field.Who)
	ChangeRow = declare("change-row", field.Rank).by(field.Who)
	Favour    = declare("favour", field.Attribute).by(field.Who)
	Field     = declare("field", field.Who)
	Release   = declare("release", field.Who)
)

// In town.
var (
	Bench         = declare("bench", field.Who)
	Recall        = declare("recall", field.Who)
	Buy           = declare("buy", field.Item, field.Count)
	Sell          = declare("sell", field.Item)
	BuyCharge     = declare("buy-charge", field.Spell).by(field.Who)
	Sleep         = declare("sleep")
	Pray          = declare("pray", field.Who)
	RollHero      = declare("roll-hero", field.Race)
	SpendPoint    = declare("spend-point", field.Attribute)
	ChooseClass   = declare("choose-class", field.Class)
	FinishHero    = declare("finish-hero", field.Name, field.Weapon, field.Armour)
	HireHero      = declare("hire-hero", field.Class)
	DismissHero   = declare("dismiss-hero", field.Who)
	ChooseStarter = declare("choose-starter", field.Vessel)
)

// On the road.
var (
	TakeRoad   = declare("take-road")
	LeaveRoad  = declare("leave-road")
	HearRumour = declare("hear-rumour")
	Gamble     = declare("gamble", field.Stake)
	Recruit    = declare("recruit")
)

// In the dungeon.
var (
	EnterDungeon = declare("enter-dungeon")
	Forward      = declare("forward")
	Back         = declare("back")
	StrafeLeft   = declare("strafe-left")
	StrafeRight  = declare("strafe-right")
	TurnLeft     = declare("turn-left")
	TurnRight    = declare("turn-right")
	Travel       = declare("travel", field.X, field.Y)
	Explore      = declare("explore")
	Journey      = declare("journey", field.Floor)
	OpenDoor     = declare("open-door")
	Unlock       = declare("unlock")
	PullLever    = declare("pull-lever")
	PickLock     = declare("pick-lock")
	TakeStairs   = declare("take-stairs")
	Ride         = declare("ride", field.Depth)
	TakeBearings = declare("take-bearings")
	Camp         = declare("camp")
	GiveChase    = declare("give-chase")
)

// The GM prepares and runs chambers.
var (
	GenerateChamber = declare("generate-chamber", field.ChamberType, field.Depth)
	EnterChamber    = declare("enter-chamber", field.Chamber)
	Reroll          = declare("reroll", field.Chamber, field.Part)
	RewriteChamber  = declare("rewrite-chamber", field.Chamber, field.Name, field.ReadAloud, field.Notes)
	LockChamber     = declare("lock-chamber", field.Chamber, field.Locked)
	DiscardChamber  = declare("discard-chamber", field.Chamber)
	RollEncounter   = declare("roll-encounter", field.Chamber)
	PickEncounter   = declare("pick-encounter", field.Chamber, field.Encounter, field.Beside)
	SetDisposition  = declare("set-disposition", field.Chamber, field.Meeting, field.Disposition)
	DismissMeeting  = declare("dismiss-encounter", field.Chamber, field.Meeting)
	RollTrap        = declare("roll-trap", field.Chamber, field.Trap, field.Difficulty)
	SpringTrap      = declare("spring-trap")
	RemoveTrap      = declare("remove-trap", field.Chamber)
)

// The GM makes rulings.
var (
	MakeCheck   = ruling("make-check", field.Whom, field.Attribute, field.Hardness, field.Secret, field.Spends)
	DealDamage  = ruling("deal-damage", field.Whom, field.Formula)
	GiveHealing = ruling("give-healing", field.Whom, field.Formula)
	SetStatus   = ruling("set-status",
		field.Whom, field.Status, field.Rounds, field.Aim, field.Exposure, field.Stuns)
	LiftStatus     = ruling("lift-status", field.Who, field.Status)
	SpoilTurn      = ruling("spoil-turn", field.Whom)
	Rout           = ruling("rout", field.Whom, field.WayOut)
	ChangeSides    = ruling("change-sides", field.Whom)
	GiveExperience = ruling("give-experience", field.Experience)
	ApplyEffect    = ruling("apply-effect",
		field.Deed, field.What, field.Sum, field.Pool, field.Item, field.HowMany, field.Who, field.Name)
	Speak   = declare("speak", field.Speaker, field.Name, field.Speech)
	AddAlly = declare("add-ally", field.Enemy, field.HowMany, field.Level, field.VesselLevel)
)

// ruling declares a verb that the GM's own sentence can go with.
func ruling(verb Verb, fields ...field.Field) Verb {
	return declare(verb, append(fields, field.Story)...)
}

// The GM runs the enemy.
var (
	OrderEnemy = declare("order-enemy", field.Whom, field.Tactic, field.Target, field.Move, field.Spell)
	SendEnemy  = declare("send-enemy", field.Whom)
	SetEnemies = declare("set-enemies", field.EnemiesWait, field.HiddenIntents, field.Steadfast)
	TuneFight  = declare("tune-fight", field.Peril, field.Chamber)
)

// The GM overrules.
var (
	Heal          = declare("heal", field.Who, field.Amount)
	Wound         = declare("wound", field.Who, field.Amount)
	EditCreature  = declare("edit-creature", field.SheetFields...)
	SetCharges    = declare("set-charges", field.ChargeFields...)
	SetCondition  = declare("set-condition", field.Who, field.Condition, field.Holds)
	Remove        = declare("remove", field.Who)
	AddEnemy      = declare("add-enemy", field.Enemy, field.HowMany, field.Horde, field.Level, field.VesselLevel)
	AddHero       = declare("add-hero", field.Race, field.Class, field.Name)
	AddCaptive    = declare("add-captive", field.Vessel, field.Level)
	SetGold       = declare("set-gold", field.Gold)
	SetItem       = declare("set-item", field.Item, field.Stock)
	SetPartyLevel = declare("set-party-level", field.Depth)
	RestParty     = declare("rest-party")
	EndFight      = declare("end-fight", field.Outcome)
	OutfitParty   = declare("outfit-party", field.Depth)
	SolvePuzzle   = declare("solve-puzzle")
)

// The GM runs and edits the dungeon.
var (
	WaveAway        = declare("wave-away")
	ChartLevel      = declare("chart-level", field.Depth)
	RestockChamber  = declare("restock-chamber", field.Chamber, field.ChamberType)
	RestockLevel    = declare("restock-level", field.Depth)
	RegenerateLevel = declare("regenerate-level", field.Depth)
	SetTile         = onTile("set-tile", field.Tile, field.Lock)
	SetTeleporter   = onTile("set-teleporter", field.ToLevel, field.ToX, field.ToY, field.Silent)
	SetZone         = onTile("set-zone", field.Zone, field.ZoneReach)
	SetTileTrap     = onTile("set-tile-trap", field.Trap, field.Difficulty)
	SetGuard        = onTile("set-guard", field.Enemy, field.HowMany, field.Level, field.VesselLevel, field.Repeats)
	SetCache        = onTile("set-cache", field.NoCache)
	RevealArea      = onTile("reveal-area", field.Reach)
	RevealDoor      = onTile("reveal-door")
	PutParty        = onTile("put-party")
	LeadParty       = declare("lead-party", field.Chamber)
)

func onTile(verb Verb, fields ...field.Field) Verb {
	return declare(verb, append(fields, field.Depth, field.X, field.Y)...)
}
