package oracle_test

import (
	"slices"
	"strings"
	"testing"

	"chamberlain/domain/dice/dicetest"
	"chamberlain/domain/oracle"
)

func TestAYesIsAsLikelyAsAskedAndAFifthOfEachAnswerHasAnAndOrABut(t *testing.T) {
	for _, l := range oracle.Likelihoods {
		var got []int
		for face := range 100 {
			if face == 0 || oracle.Answer(l.Chance, face+1) != oracle.Answer(l.Chance, face) {
				got = append(got, 0)
			}
			got[len(got)-1]++
			if answer := oracle.Answer(l.Chance, face+1); strings.HasPrefix(answer, "Yes") != (face < l.Chance) {
				t.Errorf("%s: %d gives %q", l.Name, face+1, answer)
			}
		}
		yes, no := l.Chance/5, (100-l.Chance)/5
		if want := []int{yes, 3 * yes, yes, no, 3 * no, no}; !slices.Equal(got, want) {
			t.Errorf("%s: the six answers take %v faces, want %v", l.Name, got, want)
		}
	}
}

func TestTheOracleRollsOneD100AndRepeatsTheQuestionIfThereIsOne(t *testing.T) {
	for question, want := range map[string]string{
		"Is it locked?": "Is it locked? The oracle says: Yes, but at a price.",
		"":              "The oracle says: Yes, but at a price.",
	} {
		likely, err := oracle.LikelihoodOf("likely")
		line := oracle.Ask(question, likely, dicetest.Script(t, "d100:70"))
		if err != nil || line.Text != want || len(line.Rolls) != 1 {
			t.Errorf("got %+v, %v; want %q and its roll", line, err, want)
		}
	}
}

func TestAnUnknownLikelihoodIsRefused(t *testing.T) {
	_, err := oracle.LikelihoodOf("perhaps")
	if err == nil || !strings.Contains(err.Error(), `"perhaps"`) {
		t.Errorf("got %v", err)
	}
}
