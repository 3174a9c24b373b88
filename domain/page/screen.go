package page

import (
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A ScreenChoice is one thing that the owner can put on the shared screen.
type ScreenChoice struct {
	Offer   scene.Offer
	Showing field.Showing
	Chosen  bool
}
