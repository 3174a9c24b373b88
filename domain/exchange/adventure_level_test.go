package exchange

import (
	"slices"
	"testing"

	"chamberlain/domain/dungeon"
)

func TestEveryKindOfGroundSurvivesAFile(t *testing.T) {
	const allZones = dungeon.Uncanny | dungeon.Water | dungeon.Column | dungeon.Pier
	level := dungeon.Bedrock(1, int(allZones)+1, 1)
	for i := range level.Zones {
		level.Zones[i] = dungeon.Zone(i)
	}
	read, err := fileLevel(level).level()
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(read.Zones, level.Zones) {
		t.Errorf("the ground came back as %v", read.Zones)
	}
}
