package game

import "chamberlain/domain/command"

// A rule says who may send a verb and when. Its consider function reads the command and the state
// without changing either, notes any refusal on the form, and returns the deed that carries it out.
// Pages ask the same function whether to enable a button.
type rule struct {
	who      sender
	when     moment
	label    string
	consider func(*play, *form) (deed func())
}

type sender int

const (
	anyone sender = iota
	gmOnly
)

var rules = map[command.Verb]rule{
	command.StartFight:     {anyone, atPeace, "start the fight", startFight},
	command.Fight:          {anyone, inFight, "", attack},
	command.Subdue:         {anyone, inFight, "", attack},
	command.EveryoneFights: {anyone, inFight, "everyone fights", everyoneFights},
	command.FightItOut:     {anyone, inFight, "fight it out", fightItOut},
	command.Run:            {anyone, inFight, "run", run},
	command.Capture:        {anyone, inFight, "throw a scroll", capture},
	command.Swap:           {anyone, inFight, "swap", swap},
	command.Pass:           {anyone, inFight, "pass", pass},

	command.Cast:    {anyone, inPlay, "", cast},
	command.Use:     {anyone, inPlay, "drink a potion", use},
	command.SetMode: {anyone, always, "", setMode},
	command.Rename:  {anyone, always, "rename", rename},

	command.LeaveChamber: {anyone, atPeace, "leave the chamber", leaveChamber},
	command.Search:       {anyone, atLiberty, "search", search},
	command.Disarm:       {anyone, atLiberty, "disarm", disarm},
	command.TakeTreasure: {anyone, atLiberty, "take the treasure", takeTreasure},
	command.Choose:       {anyone, atPeace, "", choose},
	command.LeaveBe:      {anyone, atLiberty, "leave them be", leaveBe},
	command.Approach:     {anyone, atLiberty, "approach", approach},
	command.Answer:       {anyone, atLiberty, "answer the puzzle", answer},
	command.Ponder:       {anyone, atLiberty, "ponder the puzzle", ponder},
	command.Recover:      {anyone, atPeace, "come round", comeRound},

	command.Equip:     {anyone, atPeace, "equip", equip},
	command.Unequip:   {anyone, atPeace, "unequip", unequip},
	command.ChangeRow: {anyone, atPeace, "change row", changeRow},
	command.Favour:    {anyone, always, "choose what to train", favour},
	command.Field:     {anyone, atPeace, "field a captive", field},
	command.Release:   {anyone, atPeace, "release a captive", release},
	command.Bench:     {anyone, always, "leave behind", bench},
	command.Recall:    {anyone, always, "bring along", recall},

	command.Buy:           {anyone, atLiberty, "buy", buy},
	command.Sell:          {anyone, atLiberty, "sell", sell},
	command.Sleep:         {anyone, atPeace, "sleep", sleep},
	command.BuyCharge:     {anyone, inTown, "buy a charge", buyCharge},
	command.Pray:          {anyone, inTown, "visit the temple", pray},
	command.RollHero:      {anyone, inTown, "roll a hero", rollHero},
	command.SpendPoint:    {anyone, inTown, "spend a point", spendPoint},
	command.ChooseClass:   {anyone, inTown, "choose a class", chooseClass},
	command.FinishHero:    {anyone, inTown, "finish the hero", finishHero},
	command.HireHero:      {anyone, inTown, "hire a hero", hireHero},
	command.ChooseStarter: {anyone, inTown, "choose a starter", chooseStarter},

	command.TakeRoad:   {anyone, atLiberty, "take the road", takeRoad},
	command.LeaveRoad:  {anyone, atPeace, "leave the road", leaveRoad},
	command.HearRumour: {anyone, atLiberty, "hear a rumour", hearRumour},
	command.Gamble:     {anyone, atLiberty, "play at dice", gamble},
	command.Recruit:    {anyone, atLiberty, "recruit", recruit},

	command.EnterDungeon: {anyone, atLiberty, "enter the dungeon", enterDungeon},
	command.Forward:      {anyone, exploring, "step forward", walk},
	command.Back:         {anyone, exploring, "step back", walk},
	command.StrafeLeft:   {anyone, exploring, "step left", walk},
	command.StrafeRight:  {anyone, exploring, "step right", walk},
	command.TurnLeft:     {anyone, exploring, "turn left", turn},
	command.TurnRight:    {anyone, exploring, "turn right", turn},
	command.Travel:       {anyone, exploring, "travel", travel},
	command.Explore:      {anyone, exploring, "explore", explore},
	command.Journey:      {anyone, atLiberty, "travel", journey},
	command.OpenDoor:     {anyone, exploring, "open the door", openDoor},
	command.Unlock:       {anyone, exploring, "use a key", unlock},
	command.PickLock:     {anyone, exploring, "pick the lock", pickLock},
	command.TakeStairs:   {anyone, exploring, "take the stairs", takeStairs},
	command.Ride:         {anyone, exploring, "ride the elevator", ride},
	command.TakeBearings: {anyone, exploring, "take bearings", takeBearings},
	command.Camp:         {anyone, exploring, "camp", camp},
	command.SetRules:     {anyone, always, "change the pace", setRules},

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
	command.RestParty:     {gmOnly, always, "rest the party", restParty},
	command.EndFight:      {gmOnly, inFight, "end the fight", endFight},
}

func (p *play) consider(c command.Command) (deed func(), err error) {
	r, ok := rules[c.Verb]
	if !ok {
		return nil, command.Unknown("action", string(c.Verb))
	}
	if r.who == gmOnly && !p.seat.GM {
		return nil, command.Refusal("Only the GM can do that.")
	}
	if err := r.when(p.State); err != nil {
		return nil, err
	}
	f := &form{Command: c, state: p.State}
	deed = r.consider(p, f)
	return deed, f.err
}
