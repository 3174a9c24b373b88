package views

import (
	"cmp"
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/encounter"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
	"chamberlain/views/art"
)

// A tool is one of the workshop's rail.
type tool struct {
	label, icon, key, hint string
	brushes                []brush
}

// A brush is one way to use a tool: the form that a stroke fills in, and what it chooses there.
type brush struct {
	label, icon string
	form        string // its element's ID
	chooses     field.Value
	stroke      stroke
}

// A stroke is how a brush is moved, and so how its ghost is drawn.
type stroke string

const (
	tapped  stroke = "tap"
	boxed   stroke = "box"
	rounded stroke = "round"
	bent    stroke = "bend"
	carried stroke = "carry"
)

const brushRegion = "brush"

func brushForm(verb command.Verb, nth int) string {
	return fmt.Sprint(brushRegion, "-", verb, "-", nth)
}

func brushOf(label string, verb command.Verb, how stroke, chooses ...field.Value) brush {
	return brush{label: label, form: brushForm(verb, 1), stroke: how, chooses: cmp.Or(chooses...)}
}

func laying(label string, ground field.Ground) brush {
	return brushOf(label, command.DrawGround, either(ground == field.Corridor, bent, boxed), field.Laid.Is(ground))
}

func building(label, tile string) brush {
	return brushOf(label, command.SetTile, tapped, field.Tile.Is(tile))
}

func toolsFor(tables *content.Pack) []tool {
	furniture := []brush{laying("Columns", field.Columns)}
	furniture[0].icon = art.IconColumn
	for _, piece := range tables.Furniture {
		b := brushOf(piece.Name, command.Furnish, tapped, field.Furniture.Is(piece.ID))
		b.icon = piece.Icon
		furniture = append(furniture, b)
	}
	return []tool{
		{"Select", art.IconShow, "v", "Tap a room or a tile. Drag the open room, or its corner.", []brush{
			brushOf("Open", command.Look, tapped), brushOf("Move", command.MoveRoom, carried),
			brushOf("Resize", command.ResizeRoom, carried),
		}},
		{"Room", art.IconRoom, "r", "Drag from corner to corner.", []brush{
			brushOf("Square", command.DrawRoom, boxed, field.RoomShape.Is(encounter.Rectangle)),
			brushOf("Round", command.DrawRoom, rounded, field.RoomShape.Is(encounter.Round)),
			brushOf("Apsed", command.DrawRoom, boxed, field.RoomShape.Is(encounter.Apse)),
			brushOf("Cave", command.DrawRoom, boxed, field.RoomShape.Is(encounter.Cave)),
		}},
		{"Corridor", art.IconCorridor, "c", "Drag from one room into another. It turns once.", []brush{
			laying("Corridor", field.Corridor),
		}},
		{"Door", art.IconDoor, "d", "Tap a corridor or a wall.", []brush{
			building("Closed", "door"), building("Open", "open-door"), building("Locked", "locked-door"),
			building("Secret", "secret-door"),
		}},
		{"Stairs", art.IconStairsUp, "s", "Tap a tile.", []brush{
			building("Down", "stairs-down"), building("Up", "stairs-up"), building("Elevator", "elevator"),
		}},
		{"Water", art.IconWater, "w", "Drag over floor, or again to clear it.", []brush{
			laying("Water", field.Water), laying("Darkness", field.Darkness), laying("Anti-magic", field.AntiMagic),
		}},
		{"Furnish", art.IconColumn, "f", "", furniture},
		{"Hazard", art.IconTrap, "h", "Tap a tile.", []brush{
			brushOf("Trap", command.SetTileTrap, tapped), building("Spinner", "spinner"), building("Chute", "chute"),
			brushOf("Cache", command.SetCache, tapped),
			{label: "Teleporter or guard…", form: brushForm(command.Look, 2), stroke: tapped},
		}},
		{"Erase", art.IconErase, "e", "Tap to clear a tile. Drag to turn an area back to stone.", []brush{
			laying("Erase", field.Eraser),
		}},
	}
}

var brushLabels = map[command.Verb]string{
	command.Look: "Open it", command.MoveRoom: "Move the room", command.ResizeRoom: "Move its corner",
	command.DrawRoom: "Draw a room", command.DrawGround: "Lay it", command.SetTile: "Build it",
	command.Furnish: "Furnish it", command.SetTileTrap: "Set a trap", command.SetCache: "Hide treasure",
}

// byNumbers words a brush's own form.
func byNumbers(o scene.Offer) button {
	itself := field.BenchRow.In(o.Args) == secret.TileItself
	return as(o, either(itself, "Open the tile itself", brushLabels[o.Verb])).prompted(asked{
		field.BenchX.Key: labelled("X"), field.BenchY.Key: labelled("Y"),
		field.ToX.Key: labelled("To X"), field.ToY.Key: labelled("To Y"),
	})
}
