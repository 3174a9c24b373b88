package table

import (
	"strings"
	"testing"
)

func TestALineIsBoundedAndAFileIsNot(t *testing.T) {
	line := func(size int) string { return `"` + strings.Repeat("a", size) + "\"\n" }
	in, err := unpack(strings.NewReader(strings.Repeat(line(1<<19), 5)+line(2<<20)), 1<<20)
	read := -1
	for ; err == nil; read++ {
		err = in.next(new(string))
	}
	if read != 5 || err.Error() != "is larger than 1 MB" {
		t.Errorf("after %d lines: %v", read, err)
	}
}
