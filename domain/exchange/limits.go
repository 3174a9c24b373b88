package exchange

// The limits of an import. A file that passes one is refused whole.
const (
	MaxFile    = 1 << 20 // bytes, of anything but a pack, whose limit is [content.MaxPack]
	MaxNesting = 32      // lists and objects within one another, in JSON or YAML
	MaxAliased = 2000    // values that YAML aliases repeat, all told
	MaxRows    = 1000    // of a table or a bestiary, and items of any list in a pack's row or a map
	MaxColumns = 100     // of a spreadsheet
	MaxName    = 40      // characters; a title from another tool is shortened instead
	MaxText    = 2000    // characters of any other text
)

const (
	maxPreamble = 10           // rows that may stand above a header
	maxCovered  = 100          // tables of a pack that are checked for gaps, which takes working out their odds
	maxID       = 21 * MaxText // an ID made of a text spells a character in up to seven, and tidying may treble those
	maxListed   = 10           // faults, or runs of numbers, that one message spells out
)
