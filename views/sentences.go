package views

import (
	"fmt"

	"chamberlain/domain/command"
	"chamberlain/domain/content"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
	"chamberlain/domain/secret"
)

// sentenceWords are those of one kind of ruling: its name in the list, and its form's.
type sentenceWords struct {
	name, do, hint string
	prompts        asked
}

type asked map[*field.Key]prompt

func wordsFor(s secret.Sentence) sentenceWords {
	if s.Does == command.ApplyEffect {
		return effectWords[s.Deed]
	}
	return verbWords[s.Does]
}

var formulaPrompt = asked{field.Formula.Key: {Label: "A number, or dice such as 2d6 + 1"}}

var verbWords = map[command.Verb]sentenceWords{
	command.DealDamage:     {"Damage", "Deal it", "armour does not help", formulaPrompt},
	command.GiveHealing:    {"Healing", "Heal", "", formulaPrompt},
	command.SetStatus:      {"Condition", "Set it", "", nil},
	command.SpoilTurn:      {"Spoil a turn", "Spoil it", "for this round", nil},
	command.Rout:           {"Yield or flee", "Do it now", "", nil},
	command.ChangeSides:    {"Change sides", "Change sides", "", nil},
	command.GiveExperience: {"Experience", "Award it", "to each hero", nil},
	command.Speak: {"Speak", "Say it", "", asked{
		field.Name.Key: {Label: "Or as someone else", Placeholder: "a name"},
	}},
}

func labelled(label string) prompt { return prompt{Label: label} }

func naming(label string, names map[string]string) prompt { return prompt{Label: label, names: names} }

var effectWords = map[content.Deed]sentenceWords{
	content.GiveGold: {"Gold", "Give it", "", asked{field.Sum.Key: labelled("Gold; below 0 takes it")}},
	content.GiveItem: {"Give an item", "Give it", "", nil},
	content.TakeItem: {"Take an item", "Take it", "", asked{
		field.Item.Key: naming("Item", map[string]string{"": "One at random"}),
	}},
	content.Mend:    {"Cure everyone", "Cure and heal", "", nil},
	content.Harm:    {"A graze", "Deal it", "never fatal", nil},
	content.Inflict: {"Poison or sleep", "Inflict it", "", asked{field.What: labelled("Leaves them")}},
	content.Teach: {"Spell charges", "Teach it", "", asked{
		field.Sum.Key: labelled("Charges"),
		field.What:    {Label: "Spell", option: func(o scene.Option) string { return content.Spell(o.Value).Name() }},
	}},
	content.Enchant: {"Enchant", "Enchant it", "+1", asked{field.What: labelled("Their")}},
	content.Reveal: {"Reveal", "Reveal it", "", asked{field.What: naming("They learn of", map[string]string{
		"secret-doors": "The secret doors", "layout": "The layout", "danger": "A danger", "stairs": "The stairs down",
	})}},
	content.Join: {"A companion", "They join", "", asked{
		field.What: naming("As", map[string]string{
			content.AsAlly: "A fighter, for some fights", content.AsFollower: "A follower, who pays in town",
		}),
		field.Name.Key: {Label: "Name", Placeholder: "if you like"},
		field.Sum.Key:  labelled("How many fights, or how much gold"),
	}},
	content.Yield: {"The treasure", "Rule it", "", asked{
		field.What: naming("It is", map[string]string{"": "Handed to the party", content.CarriedOff: "Lost"}),
	}},
	content.Turn: {"Their mood", "Change it", "ends any fighting", asked{field.What: labelled("They are now")}},
	content.Attack: {"A fight", "Start it", "", asked{field.What: naming("It opens", map[string]string{
		"": "On even terms", "ambush": "With their ambush", "surprise": "With them surprised",
	})}},
	content.Trade: {"Trade", "Open the stall", "", asked{
		field.Sum.Key:  labelled("% of the price"),
		field.Item.Key: naming("They sell", map[string]string{"": "All that the shop does"}),
	}},
	content.Mark: {"Their choices", "Change them", "", asked{field.What: {
		Label: "The choice", option: func(o scene.Option) string {
			return fmt.Sprintf("%s “%s”", either(o.Figure > 0, "Open", "Withdraw"), o.Name)
		},
	}}},
	content.Enlist: {"They join", "Make them allies", "", asked{
		field.Sum.Key: labelled("For how many fights (0: for good)"),
	}},
	content.Settle: {"Settle it", "Settle it", "earns experience", nil},
	content.Depart: {"They leave", "They leave", "no experience", nil},
	content.Sway: {"A standing", "Move it", "", asked{
		field.What: labelled("With"), field.Sum.Key: labelled("By; below 0 worsens it"),
	}},

	// The rest are only ever scripted.
	"": {name: "Only words"},
	content.Remember: {name: "Set a mark",
		prompts: asked{field.What: {Label: "The mark", Placeholder: "bell rung"}}},
	content.ShowHandout: {name: "Give a handout", prompts: asked{field.What: labelled("The handout")}},
	content.Expose:      {name: "Leave them open to surprise"},
	content.Win:         {name: "Win the adventure"},
}
