package command

import "chamberlain/domain/field"

// The author draws.
var (
	DrawRoom    = stroke("draw-room", field.RoomShape)
	DrawGround  = stroke("draw-ground", field.Laid, field.DownFirst)
	MoveRoom    = stroke("move-room")
	ResizeRoom  = stroke("resize-room")
	ReshapeRoom = declare("reshape-room", field.Chamber, field.Outline)
	RemoveRoom  = declare("remove-room", field.Chamber)
	Furnish     = onTile("furnish", field.Furniture)
	SetDoorKey  = onTile("set-door-key", field.Item)
)

// stroke declares a verb that goes from one tile to another.
func stroke(verb Verb, fields ...field.Field) Verb {
	return onTile(verb, append(fields, field.ToX, field.ToY)...)
}

// The author arranges levels.
var (
	AddLevel    = declare("add-level", field.Generated)
	RemoveLevel = declare("remove-level", field.Depth)
	MoveLevel   = declare("move-level", field.Depth, field.ToLevel)
	SetDepth    = declare("set-depth", field.Depth)
	SizeLevel   = declare("size-level", field.Depth, field.Width, field.Height)
	WriteLevel  = declare("write-level", field.Depth, field.LevelName, field.Arrival, field.Quiet,
		field.WanderTable, field.RumourTable, field.History, field.Idea)
	SetWanderer = declare("set-wanderer", field.Depth, field.Enemy, field.Listed)
	StockRooms  = declare("stock-rooms", field.Depth)
)

// The author keys a chamber.
var (
	WriteRow = declare("write-row", field.Chamber, field.KeyRow, field.Name, field.ReadAloud, field.Notes,
		field.ChamberType, field.Rumour)
	RerollRow = declare("reroll-row", field.Chamber, field.KeyRow)
	LockRow   = declare("lock-row", field.Chamber, field.KeyRow, field.Locked)
	RemoveRow = declare("remove-row", field.Chamber, field.KeyRow, field.Place)

	WriteFeature = declare("write-feature", field.Chamber, field.Place, field.Name, field.Furniture, field.Detail,
		field.Works)
	WriteTrap     = declare("write-trap", field.Chamber, field.Trap, field.Difficulty, field.Trigger, field.Sign)
	WritePuzzle   = declare("write-puzzle", field.Chamber, field.Riddle, field.Answers, field.Hint, field.Worth)
	WriteTreasure = declare("write-treasure", field.Chamber, field.Worth, field.Curio, field.Cache)
	PutItem       = declare("put-item", field.Chamber, field.KeyRow, field.Item, field.Listed)

	AddOccupant = declare("add-occupant",
		field.Chamber, field.Enemy, field.HowMany, field.Level, field.VesselLevel, field.Disposition, field.Called)
	WriteOccupant = declare("write-occupant", field.Chamber, field.Meeting, field.Called, field.Disposition,
		field.Sight, field.Sign)
	WriteTroop = declare("write-troop",
		field.Chamber, field.Meeting, field.Place, field.Enemy, field.HowMany, field.Level, field.VesselLevel,
		field.BossHP)
	RemoveTroop = declare("remove-troop", field.Chamber, field.Meeting, field.Place)
)

// The author writes the story. A verb whose entry is left out makes a new one.
var (
	WriteStory    = declare("write-story", field.Title, field.Premise, field.Ending)
	SetGoal       = declare("set-goal", field.Goal, field.GoalText)
	WritePerson   = declare("write-person", field.Entry, field.Name, field.Wish, field.Faction, field.Notes)
	WriteDealings = declare("write-dealings", field.Entry,
		field.Says, field.Sells, field.Chore, field.Request, field.Thanks, field.Reward)
	WriteFaction = declare("write-faction", field.Entry, field.Name, field.Cause, field.Leader, field.Standing,
		field.Rival)
	WriteSecret  = declare("write-secret", field.Entry, field.Name, field.Truth, field.Told, field.Sets)
	WriteClue    = declare("write-clue", field.Entry, field.ClueTo, field.Chamber, field.ClueText, field.Concealed)
	WriteHandout = declare("write-handout", field.Entry, field.Name, field.Letter, field.Chamber)
	SetPicture   = declare("set-picture", field.Entry, field.Picture)
	DropPicture  = declare("remove-picture", field.Entry)
	WriteTrigger = declare("write-trigger", field.Entry, field.Occasion, field.If)
	RemoveEntry  = declare("remove-entry", field.Entry)

	WriteChoice = declare("write-choice", field.Script, field.Choice, field.Label, field.Hint, field.Moods, field.Again,
		field.If, field.Unless, field.Fee, field.Item, field.Tested, field.Ease)
	RemoveChoice = declare("remove-choice", field.Script, field.Choice)
	WriteEffect  = declare("write-effect", field.Script, field.Choice, field.OnFailure, field.Place,
		field.Scripted, field.What, field.Sum, field.Pool, field.Item, field.Narration)
	RemoveEffect = declare("remove-effect", field.Script, field.Choice, field.OnFailure, field.Place)
)

// The GM runs the story.
var (
	GiveHandout   = declare("give-handout", field.Entry, field.Player)
	ScreenHandout = declare("screen-handout", field.Entry)
	HandOut       = declare("hand-out", field.Entry, field.Seat, field.Name)
	TellClue      = declare("tell-clue", field.Entry)
	SetStanding   = declare("set-standing", field.Entry, field.Standing)
	SetMark       = declare("set-mark", field.Mark, field.Holds)
	EndAdventure  = declare("end-adventure")
)
