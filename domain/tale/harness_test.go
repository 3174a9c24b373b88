package tale

import (
	"flag"
	"sync"
	"testing"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/dungeon"
)

var (
	adventures = flag.Int("adventures", 40, "how many generated adventures to measure")
	levels     = flag.Int("levels", 1000, "how many generated levels to solve")
)

func bookOf(seed uint64, first, last int) adventure.Book {
	a := Generate(content.Builtin(), seed, dungeon.Site{First: first, Last: last})
	return adventure.Book{Adventure: a, Tables: content.Builtin().Overlay(a.Homebrew)}
}

// themed returns the built-in adventure with some of its levels.
func themed(seed uint64, depths ...int) adventure.Book {
	return Charted(adventure.Book{Adventure: adventure.Builtin(), Tables: content.Builtin()}, seed, depths...)
}

// nth returns an adventure of a run that has every length, and one built-in dungeon in eleven.
func nth(n int) adventure.Book {
	length := n % (content.MaxDepth + 1)
	if length == 0 {
		return themed(uint64(n), adventure.Builtin().Story.Site.Depths()...)
	}
	first := 1 + n%(content.MaxDepth-length+1)
	return bookOf(uint64(n), first, first+length-1)
}

var sample = sync.OnceValue(func() (books []adventure.Book) {
	for n := range *adventures {
		books = append(books, nth(n))
	}
	return books
})

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
