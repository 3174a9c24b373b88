package game

import (
	"chamberlain/domain/command"
	"chamberlain/domain/refuse"
)

// A rule says who may send a verb and when. Its consider function reads the command and the state
// without changing either, notes any refusal on the form, and returns the deed that carries it out.
// Pages ask the same function whether to enable a button.
type rule struct {
	who      sender
	when     moment
	length   length
	label    string // names the step on the undo button, unless the deed names it
	consider func(*play, *form) (deed func())
}

// A length says what a verb does to the party's time.
type length int

const (
	instant   length = iota
	takesTime        // it moves the game on even when nothing comes of it, as a search does
	prepares         // it is the author's, and so is all that can be done to an adventure in the library
)

var rules = map[command.Verb]rule{
	command.StartFight:     {steerer, atPeace, instant, "start the fight", startFight},
	command.Fight:          {player, inFight, instant, "", attack},
	command.Subdue:         {player, inFight, instant, "", attack},
	command.EveryoneFights: {wholeParty, inFight, instant, "everyone fights", everyoneFights},
	command.FightItOut:     {wholeParty, inFight, instant, "fight it out", fightItOut},
	command.Run:            {player, inFight, instant, "run", run},
	command.Capture:        {player, inFight, instant, "throw a scroll", capture},
	command.Swap:           {player, inFight, instant, "swap", swap},
	command.Pass:           {player, inFight, instant, "pass", pass},
	command.Guard:          {player, inFight, instant, "guard", guard},
	command.EveryoneBraces: {wholeParty, inFight, instant, "everyone braces", everyoneBraces},
	command.Perform:        {player, inFight, instant, "", perform},
	command.Parley:         {player, inFight, instant, "parley", parley},

	command.Cast:    {player, inPlay, takesTime, "", cast},
	command.Use:     {player, inPlay, takesTime, "drink a potion", use},
	command.SetMode: {owner, always, instant, "", setMode},
	command.Rename:  {player, always, instant, "rename", rename},

	command.LeaveChamber: {steerer, atPeace, instant, "leave the chamber", leaveChamber},
	command.Search:       {steerer, atLiberty, takesTime, "search", search},
	command.Disarm:       {steerer, atLiberty, takesTime, "disarm", disarm},
	command.TakeTreasure: {steerer, atLiberty, takesTime, "take the treasure", takeTreasure},
	command.PullLever:    {steerer, atLiberty, takesTime, "work the lever", pullLever},
	command.Choose:       {steerer, atPeace, takesTime, "", choose},
	command.LeaveBe:      {steerer, atLiberty, takesTime, "leave them be", leaveBe},
	command.DriveOff:     {steerer, atPeace, takesTime, "drive them off", driveOff},
	command.Approach:     {steerer, atLiberty, takesTime, "approach", approach},
	command.Answer:       {steerer, atLiberty, instant, "answer the puzzle", answer},
	command.Ponder:       {steerer, atLiberty, instant, "ponder the puzzle", ponder},
	command.Recover:      {steerer, atPeace, instant, "come round", comeRound},

	command.Equip:     {player, atPeace, instant, "equip", equip},
	command.Unequip:   {player, atPeace, instant, "unequip", unequip},
	command.ChangeRow: {player, inPlay, instant, "change row", changeRow},
	command.Favour:    {player, always, instant, "choose what to train", favour},
	command.Field:     {steerer, atPeace, instant, "field a captive", fieldCaptive},
	command.Release:   {steerer, atPeace, instant, "release a captive", release},
	command.Bench:     {steerer, always, instant, "leave behind", bench},
	command.Recall:    {steerer, always, instant, "bring along", recall},

	command.Buy:           {anyone, atLiberty, instant, "buy", buy},
	command.Sell:          {steerer, atLiberty, instant, "sell", sell},
	command.Sleep:         {steerer, atPeace, takesTime, "sleep", sleep},
	command.BuyCharge:     {player, inTown, instant, "buy a charge", buyCharge},
	command.Pray:          {steerer, inTown, instant, "visit the temple", pray},
	command.RollHero:      {anyone, atPeace, instant, "roll a hero", rollHero},
	command.SpendPoint:    {anyone, atPeace, instant, "spend a point", spendPoint},
	command.ChooseClass:   {anyone, atPeace, instant, "choose a class", chooseClass},
	command.FinishHero:    {anyone, atPeace, instant, "finish the hero", finishHero},
	command.HireHero:      {anyone, atPeace, instant, "hire a hero", hireHero},
	command.DismissHero:   {steerer, atPeace, instant, "dismiss a hero", dismissHero},
	command.ChooseStarter: {steerer, inTown, instant, "choose a starter", chooseStarter},

	command.TakeRoad:   {steerer, atLiberty, takesTime, "take the road", takeRoad},
	command.LeaveRoad:  {steerer, atPeace, instant, "leave the road", leaveRoad},
	command.HearRumour: {steerer, atLiberty, instant, "hear a rumour", hearRumour},
	command.Gamble:     {steerer, atLiberty, instant, "play at dice", gamble},
	command.Recruit:    {steerer, atLiberty, instant, "recruit", recruit},

	command.EnterDungeon: {steerer, atLiberty, instant, "enter the dungeon", enterDungeon},
	command.Forward:      {steerer, exploring, takesTime, "step forward", walk},
	command.Back:         {steerer, exploring, takesTime, "step back", walk},
	command.StrafeLeft:   {steerer, exploring, takesTime, "step left", walk},
	command.StrafeRight:  {steerer, exploring, takesTime, "step right", walk},
	command.TurnLeft:     {steerer, exploring, instant, "turn left", turn},
	command.TurnRight:    {steerer, exploring, instant, "turn right", turn},
	command.Travel:       {steerer, exploring, takesTime, "travel", travel},
	command.Explore:      {steerer, exploring, takesTime, "explore", explore},
	command.Journey:      {steerer, atLiberty, takesTime, "travel", journey},
	command.OpenDoor:     {steerer, exploring, takesTime, "open the door", openDoor},
	command.Unlock:       {steerer, exploring, takesTime, "use a key", unlock},
	command.PickLock:     {steerer, exploring, takesTime, "pick the lock", pickLock},
	command.TakeStairs:   {steerer, exploring, takesTime, "take the stairs", takeStairs},
	command.Ride:         {steerer, exploring, takesTime, "ride the elevator", ride},
	command.TakeBearings: {steerer, exploring, takesTime, "take bearings", takeBearings},
	command.Camp:         {steerer, exploring, takesTime, "camp", camp},
	command.GiveChase:    {steerer, exploring, takesTime, "give chase", giveChase},
	command.SetRules:     {owner, always, instant, "change the pace", setRules},

	command.WaveAway:        {gmOnly, atPeace, instant, "wave it away", waveAway},
	command.ChartLevel:      {gmOnly, always, prepares, "open a level", chartLevel},
	command.RestockChamber:  {gmOnly, always, prepares, "reroll the chamber", restockChamber},
	command.RestockLevel:    {gmOnly, always, prepares, "restock the level", restockLevel},
	command.RegenerateLevel: {gmOnly, always, prepares, "regenerate the level", regenerateLevel},
	command.SetTile:         {gmOnly, always, prepares, "change a tile", setTile},
	command.SetTeleporter:   {gmOnly, always, prepares, "place a teleporter", setTeleporter},
	command.SetZone:         {gmOnly, always, prepares, "change a zone", setZone},
	command.SetTileTrap:     {gmOnly, always, prepares, "change a tile's trap", setTileTrap},
	command.SetGuard:        {gmOnly, always, prepares, "change a fixed encounter", setGuard},
	command.SetCache:        {gmOnly, always, prepares, "change hidden treasure", setCache},
	command.RevealArea:      {gmOnly, always, instant, "reveal an area", revealArea},
	command.RevealDoor:      {gmOnly, always, instant, "reveal a door", revealDoor},
	command.PutParty:        {gmOnly, atPeace, instant, "move the party", putParty},
	command.LeadParty:       {gmOnly, exploring, takesTime, "lead the party", leadParty},

	command.GenerateChamber: {gmOnly, always, instant, "generate a chamber", generateChamber},
	command.EnterChamber:    {gmOnly, atPeace, instant, "enter the chamber", enterChamber},
	command.Reroll:          {gmOnly, always, prepares, "", reroll},
	command.RewriteChamber:  {gmOnly, always, prepares, "rewrite the chamber", rewriteChamber},
	command.LockChamber:     {gmOnly, always, prepares, "lock or unlock the chamber", lockChamber},
	command.DiscardChamber:  {gmOnly, always, prepares, "discard the chamber", discardChamber},
	command.RollEncounter:   {gmOnly, always, prepares, "roll the encounter", rollEncounter},
	command.PickEncounter:   {gmOnly, always, prepares, "pick an encounter", pickEncounter},
	command.SetDisposition:  {gmOnly, always, instant, "change the disposition", setDisposition},
	command.DismissMeeting:  {gmOnly, always, instant, "send the encounter away", dismissMeeting},
	command.RollTrap:        {gmOnly, always, prepares, "roll a trap", rollTrap},
	command.SpringTrap:      {gmOnly, inPlay, instant, "spring the trap", springTrap},
	command.RemoveTrap:      {gmOnly, always, prepares, "remove the trap", removeTrap},

	command.ImportPack:     {gmOnly, always, prepares, "change the homebrew", importPack},
	command.RemoveHomebrew: {gmOnly, always, prepares, "remove homebrew", removeHomebrew},
	command.ImportLevel:    {gmOnly, always, prepares, "import a level", importLevel},
	command.NoteExport:     {owner, always, instant, "", noteExport},

	command.MakeCheck:      {gmOnly, inPlay, instant, "make a check", makeCheck},
	command.DealDamage:     {gmOnly, inPlay, instant, "deal damage", dealDamage},
	command.GiveHealing:    {gmOnly, always, instant, "give healing", giveHealing},
	command.SetStatus:      {gmOnly, inPlay, instant, "set a condition", setStatus},
	command.LiftStatus:     {gmOnly, always, instant, "lift a condition", liftStatus},
	command.SpoilTurn:      {gmOnly, inFight, instant, "spoil a turn", spoilTurn},
	command.Rout:           {gmOnly, inFight, instant, "", rout},
	command.ChangeSides:    {gmOnly, inPlay, instant, "change sides", changeSides},
	command.GiveExperience: {gmOnly, inPlay, instant, "give experience", giveExperience},
	command.ApplyEffect:    {gmOnly, inPlay, instant, "make a ruling", applyEffect},
	command.Speak:          {gmOnly, always, instant, "speak", speak},
	command.AddAlly:        {gmOnly, inPlay, instant, "add an ally", addAlly},

	command.OrderEnemy: {gmOnly, inFight, instant, "give an order", orderEnemy},
	command.SendEnemy:  {gmOnly, inFight, instant, "send the enemy", sendEnemy},
	command.SetEnemies: {gmOnly, always, instant, "change how enemies are run", setEnemies},
	command.TuneFight:  {gmOnly, atPeace, prepares, "tune the fight", tuneFight},

	command.Heal:          {gmOnly, always, instant, "heal", heal},
	command.Wound:         {gmOnly, always, instant, "deal damage", wound},
	command.EditCreature:  {gmOnly, always, instant, "correct a sheet", editCreature},
	command.SetCharges:    {gmOnly, always, instant, "set charges", setCharges},
	command.SetCondition:  {gmOnly, always, instant, "change a condition", setCondition},
	command.Remove:        {gmOnly, always, instant, "remove", remove},
	command.AddEnemy:      {gmOnly, inPlay, instant, "add an enemy", addEnemy},
	command.AddHero:       {gmOnly, always, instant, "add a hero", addHero},
	command.AddCaptive:    {gmOnly, always, instant, "add a captive", addCaptive},
	command.SetGold:       {gmOnly, always, instant, "set the gold", setGold},
	command.SetItem:       {gmOnly, always, instant, "change the pack", setItem},
	command.SetPartyLevel: {gmOnly, always, instant, "set the party's level", setPartyLevel},
	command.OutfitParty:   {gmOnly, always, instant, "outfit the party", outfitParty},
	command.RestParty:     {gmOnly, always, instant, "rest the party", restParty},
	command.SolvePuzzle:   {gmOnly, atPeace, instant, "accept an answer", solvePuzzle},
	command.EndFight:      {gmOnly, inFight, instant, "end the fight", endFight},

	command.DrawRoom:    {gmOnly, always, prepares, "room", drawRoom},
	command.DrawGround:  {gmOnly, always, prepares, "", drawGround},
	command.MoveRoom:    {gmOnly, always, prepares, "move a room", moveRoom},
	command.ResizeRoom:  {gmOnly, always, prepares, "resize a room", resizeRoom},
	command.ReshapeRoom: {gmOnly, always, prepares, "reshape a room", reshapeRoom},
	command.RemoveRoom:  {gmOnly, always, prepares, "remove a room", removeRoom},
	command.Furnish:     {gmOnly, always, prepares, "furniture", furnish},
	command.SetDoorKey:  {gmOnly, always, prepares, "set a door's key", setDoorKey},
	command.StockRooms:  {gmOnly, always, prepares, "stock the rooms", stockRooms},

	command.AddLevel:    {gmOnly, always, prepares, "add a level", addLevel},
	command.RemoveLevel: {gmOnly, always, prepares, "remove a level", removeLevel},
	command.MoveLevel:   {gmOnly, always, prepares, "move a level", moveLevel},
	command.SetDepth:    {gmOnly, always, prepares, "change the depth", setDepth},
	command.SizeLevel:   {gmOnly, always, prepares, "size the level", sizeLevel},
	command.WriteLevel:  {gmOnly, always, prepares, "write the level", writeLevel},
	command.SetWanderer: {gmOnly, always, prepares, "change the wanderers", setWanderer},

	command.WriteRow:      {gmOnly, always, prepares, "", writeRow},
	command.RerollRow:     {gmOnly, always, prepares, "", rerollRow},
	command.LockRow:       {gmOnly, always, prepares, "lock or unlock a row", lockRow},
	command.RemoveRow:     {gmOnly, always, prepares, "", removeRow},
	command.WriteFeature:  {gmOnly, always, prepares, "write a feature", writeFeature},
	command.WriteTrap:     {gmOnly, always, prepares, "", writeTrap},
	command.WritePuzzle:   {gmOnly, always, prepares, "", writePuzzle},
	command.WriteTreasure: {gmOnly, always, prepares, "", writeTreasure},
	command.PutItem:       {gmOnly, always, prepares, "place an item", putItem},
	command.AddOccupant:   {gmOnly, always, prepares, "add an occupant", addOccupant},
	command.WriteOccupant: {gmOnly, always, prepares, "write an occupant", writeOccupant},
	command.WriteTroop:    {gmOnly, always, prepares, "change a band", writeTroop},
	command.RemoveTroop:   {gmOnly, always, prepares, "change a band", removeTroop},

	command.WriteStory:    {gmOnly, always, prepares, "write the story", writeStory},
	command.SetGoal:       {gmOnly, always, prepares, "set the goal", setGoal},
	command.WritePerson:   {gmOnly, always, prepares, "", writePerson},
	command.WriteDealings: {gmOnly, always, prepares, "write their dealings", writeDealings},
	command.WriteFaction:  {gmOnly, always, prepares, "", writeFaction},
	command.WriteSecret:   {gmOnly, always, prepares, "", writeSecret},
	command.WriteClue:     {gmOnly, always, prepares, "write a clue", writeClue},
	command.WriteHandout:  {gmOnly, always, prepares, "", writeHandout},
	command.SetPicture:    {gmOnly, always, prepares, "set a picture", setPicture},
	command.DropPicture:   {gmOnly, always, prepares, "remove a picture", setPicture},
	command.WriteTrigger:  {gmOnly, always, prepares, "", writeTrigger},
	command.RemoveEntry:   {gmOnly, always, prepares, "", removeEntry},
	command.WriteChoice:   {gmOnly, always, prepares, "write a choice", writeChoice},
	command.RemoveChoice:  {gmOnly, always, prepares, "remove a choice", removeChoice},
	command.WriteEffect:   {gmOnly, always, prepares, "write an effect", writeEffect},
	command.RemoveEffect:  {gmOnly, always, prepares, "remove an effect", removeEffect},

	command.HandOut:       {gmOnly, always, instant, "give a handout", handOut},
	command.ScreenHandout: {gmOnly, always, instant, "show a handout", screenHandout},
	command.TellClue:      {gmOnly, inPlay, instant, "tell a clue", tellClue},
	command.SetStanding:   {gmOnly, always, instant, "set a standing", setStanding},
	command.SetMark:       {gmOnly, always, instant, "change a mark", setMark},
	command.EndAdventure:  {gmOnly, atPeace, instant, "end the adventure", endAdventure},

	command.PassTime:   {gmOnly, inPlay, instant, "let time pass", passTurns},
	command.SetTorches: {owner, always, instant, "change how light is kept", setTorches},
	command.SetLights:  {gmOnly, always, instant, "set the lights", setLights},
	command.BuyLights:  {anyone, atLiberty, instant, "buy lights", buyLights},
	command.WriteClock: {gmOnly, always, prepares, "", writeClock},
	command.TickClock:  {gmOnly, inPlay, instant, "move a clock", tickClock},

	command.AcceptChange: {gmOnly, atPeace, instant, "accept a change", acceptStir},
	command.RefuseChange: {gmOnly, always, instant, "refuse a change", refuseStir},
	command.EndEvening:   {owner, always, instant, "end the evening", endEvening},
	command.WriteRecap:   {owner, always, instant, "edit a recap", writeRecap},
}

// Knows reports whether a verb is a step of the game.
func Knows(verb command.Verb) bool { return rules[verb].consider != nil }

// Prepares reports whether a verb is one of an author's.
func Prepares(verb command.Verb) bool { return rules[verb].length == prepares }

// Outlasts reports whether a rewind keeps what a verb did: all that is prepared, and a game's settings and recaps.
func Outlasts(verb command.Verb) bool {
	switch verb {
	case command.GenerateChamber, command.SetRules, command.SetEnemies, command.SetTorches, command.WriteRecap:
		return true
	}
	return Prepares(verb) && verb != command.TuneFight // which is play, once the party has come upon the band
}

func (p *play) consider(c command.Command) (deed func(), err error) {
	r, ok := rules[c.Verb]
	if !ok {
		return nil, refuse.Unknown("action", string(c.Verb))
	}
	if p.seat.Held != "" {
		return nil, refuse.Reason(p.seat.Held)
	}
	if p.Library && r.length != prepares {
		return nil, refuse.Reason("That is done in a game. Start one from this adventure.")
	}
	if err := r.who(p.State, p.seat, c); err != nil {
		return nil, err
	}
	if err := r.when(p.State); err != nil {
		return nil, err
	}
	f := &form{Reader: command.Reader{Command: c}, state: p.State}
	deed = r.consider(p, f)
	return deed, f.Err
}

// ForGood reports whether a verb gives up something that neither undo nor play can bring back.
func ForGood(s *State, verb command.Verb) bool {
	switch verb {
	case command.SetMode:
		return true
	case command.Release, command.DismissHero:
		return s.Rules.Ironman
	}
	return false
}
