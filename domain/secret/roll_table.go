package secret

import (
	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/rolltable"
	"chamberlain/domain/scene"
)

// Rolled is the last result of the GM's tables.
type Rolled struct {
	Line  event.Event
	Finds []Find
}

// A Find is what a result has named, with the offer that puts it into play.
type Find struct {
	rolltable.Find
	Foe    *content.Foe
	Item   *content.Item
	Brings int // as many of them as the offer can
	Offer  scene.Offer
}

// A TableChoice is a table that an import can take or leave.
type TableChoice struct {
	*content.RollTable
	Ticked, Replaces bool
}
