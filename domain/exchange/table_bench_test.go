package exchange_test

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkTables reads each shape of text at a quarter of its limit, at half, and at the limit. The time and the
// memory should double with it. Some shapes are refused, and that must not cost more either.
func BenchmarkTables(b *testing.B) {
	numbered := func(format string, n int) string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, format, i+1)
		}
		return text.String()
	}
	for _, shape := range []struct {
		name string
		most int
		text func(n int) string
	}{
		{"lines", 1000, func(n int) string { return numbered("%d A bell rings, **far** off\n", n) }},
		{"grid", 1000, func(n int) string { return "|Roll|Omen|\n|-|-|\n" + numbered("|**%d**|A _bell_ rings|\n", n) }},
		{"tables", 500, func(n int) string {
			return strings.Repeat("## Omens\n|d20|Omen|\n|-|-|\n"+numbered("|%d|A bell and [[Omens]]|\n", 20)+"\n", n)
		}},
		{"prose", 20_000, func(n int) string { return strings.Repeat("The barge left at dusk, they say.\n\n", n) }},
		{"figures", 20_000, func(n int) string { return numbered("%d a\n1 b\n", n/2) }},
		{"titles", 20_000, func(n int) string { return strings.Repeat("d999 Omens\n", n) }},
		{"parts", 20_000, func(n int) string { return numbered("%d a\n---\n", n/2) }},
		{"markup", 250, func(n int) string { return strings.Repeat(strings.Repeat("*a [_b ", 280)+"\n", 2*n) }},
	} {
		for _, n := range []int{shape.most / 4, shape.most / 2, shape.most} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				text := shape.text(n)
				b.ReportAllocs()
				for b.Loop() {
					_, _ = tryImport(text)
				}
			})
		}
	}
}
