package command

import "chamberlain/domain/field"

// Time, light and clocks.
var (
	PassTime   = declare("pass-time", field.Turns)
	SetTorches = declare("set-torches", field.CountLight)
	SetLights  = declare("set-lights", field.Torches, field.Oil)
	BuyLights  = declare("buy-lights", field.Torches, field.Oil)
	WriteClock = declare("write-clock", field.Entry, field.ClockName, field.ClockSteps, field.ClockPace,
		field.ClockEvery, field.ClockOpen, field.If, field.Chamber, field.ClockSay)
	TickClock = declare("tick-clock", field.Entry, field.Backwards)
)

// Between one outing, or one evening, and the next.
var (
	AcceptChange = declare("accept-change",
		field.Stir, field.Trace, field.Talk, field.HowMany, field.Disposition, field.Worth, field.Lock)
	RefuseChange = declare("refuse-change", field.Stir)
	EndEvening   = declare("end-evening")
	WriteRecap   = declare("write-recap", field.Evening, field.Recap, field.SecretRecap)
)

// What the table does, outside the game's steps.
var (
	PinNote   = declare("pin-note", field.Pin, field.PinText, field.PinPlace, field.PinOpen)
	UnpinNote = declare("unpin-note", field.Pin)
	Rewind    = declare("rewind", field.Step, field.Anyway)
	BringBack = declare("bring-back", field.Step, field.Sideline, field.Anyway)
)
