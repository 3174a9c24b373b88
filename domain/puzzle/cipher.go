package puzzle

import (
	"fmt"
	"strings"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
)

var cipherScenes = []string{
	"A carving of {thing} is labelled {label}. Beneath it, in the same cipher, is the door's password: {secret}.",
	"A {faded|flaking|sooty} mural shows {thing} with the caption {label}. " +
		"The password is painted below, in the same cipher: {secret}.",
	"A dead {spy's|scholar's|thief's} notebook has a sketch of {thing}, marked {label}. " +
		"The last page gives the vault's password, in the same cipher, as {secret}.",
}

// cribs are the pictured things whose labels give the key away. Each takes the article "a".
var cribs = strings.Fields("BAT CAT KEY RAT BELL BONE FISH FROG HAND MOON SHIP STAR TREE WOLF")

var passwords = [...][]string{
	easy:     strings.Fields("DUSK GOLD IRON SALT TOMB MIST RUNE OATH FANG HELM MOSS CROW DEEP LAMP COIN GATE"),
	middling: strings.Fields("AMBER RAVEN TORCH CROWN EMBER FROST GHOST THORN BLADE CRYPT FLINT STORM PEARL TROLL"),
	hard:     strings.Fields("SHADOW WYVERN GOBLET SILVER DRAGON WINTER CANDLE THRONE COBWEB HOLLOW LANTERN GRANITE"),
}

var shifts = [...][]int{easy: {1, 2}, middling: {-1, 2, 3}, hard: {-3, -2, 3, 4, 5}}

func cipher(t tier, s *dice.Stream) Puzzle {
	crib, password, shift := dice.Pick(s, cribs), dice.Pick(s, passwords[t]), dice.Pick(s, shifts[t])
	label, secret := shifted(crib, shift), shifted(password, shift)
	scene := content.Fill(content.OneOf(s, cipherScenes),
		"{thing}", "a "+strings.ToLower(crib), "{label}", spelledOut(label), "{secret}", spelledOut(secret))
	return Puzzle{
		Kind:    "Cipher",
		Prompt:  scene + " What is the password in plain letters?",
		Answers: []string{password},
		Hint:    "Write the picture's name under its label, and count along the alphabet. It wraps round from Z to A.",
		Working: fmt.Sprintf("%s is written %s, so every letter has moved %s in the alphabet. "+
			"Undoing that turns %s into %s.", crib, label, movement(shift), secret, password),
	}
}

// shifted moves each capital along an alphabet that wraps from Z to A.
func shifted(word string, by int) string {
	const letters = 26
	return strings.Map(func(r rune) rune { return 'A' + (r-'A'+rune(by)+letters)%letters }, word)
}

// spelledOut writes "K-E-Y", so that nonsense is read aloud letter by letter.
func spelledOut(word string) string { return strings.Join(strings.Split(word, ""), "-") }

func movement(shift int) string {
	if shift < 0 {
		return counted(-shift, "place") + " back"
	}
	return counted(shift, "place") + " forward"
}
