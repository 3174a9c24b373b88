package puzzle

import (
	"strconv"
	"strings"

	"chamberlain/domain/event"
)

var tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")

// spelled writes a number from 0 to 99 in words, and a larger one in figures.
func spelled(n int) string {
	switch {
	case n < 20:
		return event.NumberWords[n]
	case n >= 100:
		return strconv.Itoa(n)
	case n%10 == 0:
		return tens[n/10-2]
	default:
		return tens[n/10-2] + "-" + event.NumberWords[n%10]
	}
}

// counted writes "one skull" or "two skulls". The noun must have a regular plural.
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return spelled(n) + " " + noun
}

// each puts every item into words.
func each[T any](items []T, say func(T) string) []string {
	out := make([]string, len(items))
	for i, item := range items {
		out[i] = say(item)
	}
	return out
}
