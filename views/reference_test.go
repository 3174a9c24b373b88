package views

import (
	"strings"
	"testing"

	"chamberlain/domain/content"
)

// referenceText is all that the reference finds for a query.
func referenceText(query string) string {
	var lines []string
	for _, section := range reference(content.Builtin(), query) {
		for _, row := range section.Rows {
			lines = append(append(lines, row.Title, row.Text), row.Details...)
		}
	}
	return strings.Join(lines, "\n")
}

func TestTheReferenceFindsTheSameInAmericanSpellingAsInBritish(t *testing.T) {
	for american, british := range map[string]string{
		"paralyzed": "paralysed", "Paralyzing Ray": "paralysing ray", "leather armor": "leather armour",
		"armory": "armoury", "defenses": "defences", "vigor": "vigour", "chimera": "chimaera",
		"jail hound": "gaol hound",
	} {
		if found := referenceText(american); found == "" || found != referenceText(british) {
			t.Errorf("%q finds %d bytes, and %q finds %d", american, len(found), british, len(referenceText(british)))
		}
	}
	if found := referenceText("armor zeppelin"); found != "" {
		t.Errorf("with a word that is nowhere, it finds %q", found)
	}
}

func TestTheReferenceSaysWhatAChoiceAsksAndBrings(t *testing.T) {
	const want = "Race them for it (DX − 5): the treasure and experience; " +
		"on a failure, the treasure lost and a parting."
	if found := referenceText("race them for it"); !strings.Contains(found, want) {
		t.Errorf("it finds %q", found)
	}
}

func TestTheReferenceGivesEachMoveItsLine(t *testing.T) {
	all := referenceText("")
	for _, kind := range content.Builtin().Vessels {
		for _, move := range kind.Moves {
			if !strings.Contains(all, move.Text) {
				t.Errorf("the reference lacks the line of %s", move.Name)
			}
		}
	}
}

func TestTheBestiarySaysHowFarAFoeCanBeReasonedWith(t *testing.T) {
	for query, want := range map[string]string{
		"knee-high":  "· speaks\nMay be found sorting a heap of left boots by smell",
		"cellar rat": "· a beast, which cannot parley", "vat slime": "· mindless, and always hostile",
		"crypt wight": "· speaks · always hostile as a wanderer",
	} {
		if found := referenceText(query); !strings.Contains(found, want) {
			t.Errorf("%q finds %q, want %q", query, found, want)
		}
	}
}
