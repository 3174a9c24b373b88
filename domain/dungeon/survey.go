package dungeon

// A Survey is a level that was drawn elsewhere, with the notes that came with it.
type Survey struct {
	Level *Level `json:"level"` // its depth and its rooms' chambers are not yet set
	Story string `json:"story,omitempty"`
	Notes []Note `json:"notes,omitempty"`
}

// A Note is what a map's author wrote about one place.
type Note struct {
	At   Point  `json:"at"`
	Text string `json:"text"`
}
