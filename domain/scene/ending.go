package scene

import "chamberlain/domain/score"

// A Result is how a solo run ended, as it is compared with others.
type Result struct {
	Points  int  `json:"points"`
	Won     bool `json:"won,omitempty"`
	Deepest int  `json:"deepest"`
	Ironman bool `json:"ironman,omitempty"`

	Delve bool   `json:"delve,omitempty"`
	Seed  uint64 `json:"seed,omitempty,string"` // of a delve
	Day   string `json:"day,omitempty"`         // if it was that day's
}

// An Ending is the last page of a solo run.
type Ending struct {
	Result
	Score score.Card
	Story string // a line for each thing that mattered
}
