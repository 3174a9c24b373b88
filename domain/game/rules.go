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
	label    string
	consider func(*play, *form) (deed func())
}

var rules = map[command.Verb]rule{
	command.StartFight:     {steerer, atPeace, "start the fight", startFight},
	command.Fight:          {player, inFight, "", attack},
	command.Subdue:         {player, inFight, "", attack},
	command.EveryoneFights: {wholeParty, inFight, "everyone fights", everyoneFights},
	command.FightItOut:     {wholeParty, inFight, "fight it out", fightItOut},
	command.Run:            {player, inFight, "run", run},
	command.Capture:        {player, inFight, "throw a scroll", capture},
	command.Swap:           {player, inFight, "swap", swap},
	command.Pass:           {player, inFight, "pass", pass},

	command.Cast:    {player, inPlay, "", cast},
	command.Use:     {player, inPlay, "drink a potion", use},
	command.SetMode: {owner, always, "", setMode},
	command.Rename:  {player, always, "rename", rename},

	command.LeaveChamber: {steerer, atPeace, "leave the chamber", leaveChamber},
	command.Search:       {steerer, atLiberty, "search", search},
	command.Disarm:       {steerer, atLiberty, "disarm", disarm},
	command.TakeTreasure: {steerer, atLiberty, "take the treasure", takeTreasure},
	command.Choose:       {steerer, atPeace, "", choose},
	command.LeaveBe:      {steerer, atLiberty, "leave them be", leaveBe},
	command.Approach:     {steerer, atLiberty, "approach", approach},
	command.Answer:       {steerer, atLiberty, "answer the puzzle", answer},
	command.Ponder:       {steerer, atLiberty, "ponder the puzzle", ponder},
	command.Recover:      {steerer, atPeace, "come round", comeRound},

	command.Equip:     {player, atPeace, "equip", equip},
	command.Unequip:   {player, atPeace, "unequip", unequip},
	command.ChangeRow: {player, atPeace, "change row", changeRow},
	command.Favour:    {player, always, "choose what to train", favour},
	command.Field:     {steerer, atPeace, "field a captive", field},
	command.Release:   {steerer, atPeace, "release a captive", release},
	command.Bench:     {steerer, always, "leave behind", bench},
	command.Recall:    {steerer, always, "bring along", recall},

	command.Buy:           {anyone, atLiberty, "buy", buy},
	command.Sell:          {steerer, atLiberty, "sell", sell},
	command.Sleep:         {steerer, atPeace, "sleep", sleep},
	command.BuyCharge:     {player, inTown, "buy a charge", buyCharge},
	command.Pray:          {steerer, inTown, "visit the temple", pray},
	command.RollHero:      {anyone, atPeace, "roll a hero", rollHero},
	command.SpendPoint:    {anyone, atPeace, "spend a point", spendPoint},
	command.ChooseClass:   {anyone, atPeace, "choose a class", chooseClass},
	command.FinishHero:    {anyone, atPeace, "finish the hero", finishHero},
	command.HireHero:      {anyone, atPeace, "hire a hero", hireHero},
	command.DismissHero:   {steerer, atPeace, "dismiss a hero", dismissHero},
	command.ChooseStarter: {steerer, inTown, "choose a starter", chooseStarter},

	command.TakeRoad:   {steerer, atLiberty, "take the road", takeRoad},
	command.LeaveRoad:  {steerer, atPeace, "leave the road", leaveRoad},
	command.HearRumour: {steerer, atLiberty, "hear a rumour", hearRumour},
	command.Gamble:     {steerer, atLiberty, "play at dice", gamble},
	command.Recruit:    {steerer, atLiberty, "recruit", recruit},

	command.EnterDungeon: {steerer, atLiberty, "enter the dungeon", enterDungeon},
	command.Forward:      {steerer, exploring, "step forward", walk},
	command.Back:         {steerer, exploring, "step back", walk},
	command.StrafeLeft:   {steerer, exploring, "step left", walk},
	command.StrafeRight:  {steerer, exploring, "step right", walk},
	command.TurnLeft:     {steerer, exploring, "turn left", turn},
	command.TurnRight:    {steerer, exploring, "turn right", turn},
	command.Travel:       {steerer, exploring, "travel", travel},
	command.Explore:      {steerer, exploring, "explore", explore},
	command.Journey:      {steerer, atLiberty, "travel", journey},
	command.OpenDoor:     {steerer, exploring, "open the door", openDoor},
	command.Unlock:       {steerer, exploring, "use a key", unlock},
	command.PickLock:     {steerer, exploring, "pick the lock", pickLock},
	command.TakeStairs:   {steerer, exploring, "take the stairs", takeStairs},
	command.Ride:         {steerer, exploring, "ride the elevator", ride},
	command.TakeBearings: {steerer, exploring, "take bearings", takeBearings},
	command.Camp:         {steerer, exploring, "camp", camp},
	command.SetRules:     {owner, always, "change the pace", setRules},

	command.WaveAway:        {gmOnly, atPeace, "wave it away", waveAway},
	command.ChartLevel:      {gmOnly, always, "open a level", chartLevel},
	command.RestockChamber:  {gmOnly, always, "reroll the chamber", restockChamber},
	command.RestockLevel:    {gmOnly, always, "restock the level", restockLevel},
	command.RegenerateLevel: {gmOnly, always, "regenerate the level", regenerateLevel},
	command.SetTile:         {gmOnly, always, "change a tile", setTile},
	command.SetTeleporter:   {gmOnly, always, "place a teleporter", setTeleporter},
	command.SetZone:         {gmOnly, always, "change a zone", setZone},
	command.SetTileTrap:     {gmOnly, always, "change a tile's trap", setTileTrap},
	command.SetGuard:        {gmOnly, always, "change a fixed encounter", setGuard},
	command.SetCache:        {gmOnly, always, "change hidden treasure", setCache},
	command.RevealArea:      {gmOnly, always, "reveal an area", revealArea},
	command.PutParty:        {gmOnly, atPeace, "move the party", putParty},

	command.GenerateChamber: {gmOnly, always, "generate a chamber", generateChamber},
	command.EnterChamber:    {gmOnly, atPeace, "enter the chamber", enterChamber},
	command.Reroll:          {gmOnly, always, "", reroll},
	command.RewriteChamber:  {gmOnly, always, "rewrite the chamber", rewriteChamber},
	command.LockChamber:     {gmOnly, always, "lock or unlock the chamber", lockChamber},
	command.DiscardChamber:  {gmOnly, always, "discard the chamber", discardChamber},
	command.RollEncounter:   {gmOnly, always, "roll the encounter", rollEncounter},
	command.PickEncounter:   {gmOnly, always, "pick an encounter", pickEncounter},
	command.SetDisposition:  {gmOnly, always, "change the disposition", setDisposition},
	command.DismissMeeting:  {gmOnly, always, "send the encounter away", dismissMeeting},
	command.RollTrap:        {gmOnly, always, "roll a trap", rollTrap},
	command.SpringTrap:      {gmOnly, inPlay, "spring the trap", springTrap},
	command.RemoveTrap:      {gmOnly, always, "remove the trap", removeTrap},

	command.ImportPack:     {gmOnly, always, "change the homebrew", importPack},
	command.RemoveHomebrew: {gmOnly, always, "remove homebrew", removeHomebrew},
	command.ImportLevel:    {gmOnly, always, "import a level", importLevel},
	command.NoteExport:     {owner, always, "", noteExport},

	command.Heal:          {gmOnly, always, "heal", heal},
	command.Wound:         {gmOnly, always, "deal damage", wound},
	command.EditCreature:  {gmOnly, always, "correct a sheet", editCreature},
	command.SetCharges:    {gmOnly, always, "set charges", setCharges},
	command.SetCondition:  {gmOnly, always, "change a condition", setCondition},
	command.Remove:        {gmOnly, always, "remove", remove},
	command.AddEnemy:      {gmOnly, inPlay, "add an enemy", addEnemy},
	command.AddHero:       {gmOnly, always, "add a hero", addHero},
	command.AddCaptive:    {gmOnly, always, "add a captive", addCaptive},
	command.SetGold:       {gmOnly, always, "set the gold", setGold},
	command.SetItem:       {gmOnly, always, "change the pack", setItem},
	command.SetPartyLevel: {gmOnly, always, "set the party's level", setPartyLevel},
	command.OutfitParty:   {gmOnly, always, "outfit the party", outfitParty},
	command.RestParty:     {gmOnly, always, "rest the party", restParty},
	command.SolvePuzzle:   {gmOnly, atPeace, "accept an answer", solvePuzzle},
	command.EndFight:      {gmOnly, inFight, "end the fight", endFight},
}

// Knows reports whether a verb is a step of the game.
func Knows(verb command.Verb) bool { return rules[verb].consider != nil }

func (p *play) consider(c command.Command) (deed func(), err error) {
	r, ok := rules[c.Verb]
	if !ok {
		return nil, refuse.Unknown("action", string(c.Verb))
	}
	if p.seat.Held != "" {
		return nil, refuse.Reason(p.seat.Held)
	}
	if err := r.who(p.State, p.seat, c); err != nil {
		return nil, err
	}
	if err := r.when(p.State); err != nil {
		return nil, err
	}
	f := &form{Command: c, state: p.State}
	deed = r.consider(p, f)
	return deed, f.err
}
