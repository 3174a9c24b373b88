package content

import "testing"

func TestTheBuiltInTablesLoad(t *testing.T) {
	if _, err := Load(tables); err != nil {
		t.Fatal(err)
	}
}
