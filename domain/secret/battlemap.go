package secret

import "chamberlain/domain/scene"

// A Battlemap is a whole level for the GM to lay before the players. Its map has nothing that is hidden.
type Battlemap struct {
	scene.Map
	SecretDoors []scene.Door // where the map has stone
}
