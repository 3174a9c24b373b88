package advice

import (
	"chamberlain/domain/command"
	"chamberlain/domain/scene"
)

// evenOdds is the percent chance from which spoiling an intent is better than guarding against it.
const evenOdds = 55

// Answer returns the likeliest answer to a fight's threat, or none.
func Answer(f *scene.Fight) scene.Offer {
	if f.Threat == nil {
		return scene.Offer{}
	}
	by := map[scene.Remedy]scene.Offers{}
	for _, answer := range f.Threat.Answers {
		by[answer.Way] = append(by[answer.Way], answer.Offer)
	}
	spoil, shield := scene.First(by[scene.Spoils]...), scene.First(by[scene.Shields]...)
	// An onslaught takes the whole round, which leaves nobody to answer the other threats.
	hasty := spoil.Verb == command.EveryoneFights && f.Threats > 1
	sound := spoil.Chance == 100 || spoil.Chance >= evenOdds && !f.Threat.Deadly
	return scene.First(
		scene.First(by[scene.Presses]...), scene.First(by[scene.Shuns]...),
		when(sound && !hasty, spoil), shield, spoil, when(f.Threat.Deadly, scene.First(by[scene.Evades]...)),
	)
}
