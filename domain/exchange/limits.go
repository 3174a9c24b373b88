package exchange

// The limits of an import. A file that passes one is refused whole.
const (
	MaxFile    = 1 << 20 // bytes
	MaxNesting = 32      // lists and objects within one another, in JSON or YAML
	MaxAliased = 2000    // values that YAML aliases repeat, all told
	MaxRows    = 1000    // of a table or a bestiary, and items of any list in a pack or a map
	MaxColumns = 100     // of a spreadsheet
	MaxTables  = 100     // in a pack, since the odds of each are worked out
	MaxName    = 40      // characters; a title from another tool is shortened instead
	MaxText    = 2000    // characters of any other text
)

const (
	maxPreamble = 10 // rows that may stand above a header
	maxListed   = 10 // faults, or runs of numbers, that one message spells out
)
