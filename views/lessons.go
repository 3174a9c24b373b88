package views

import "chamberlain/domain/content"

// lessons are each told once, when they first matter.
var lessons = map[content.Idea]string{
	content.RoundIdea: "Each hero acts once a round, and each enemy shows what it will do. Tap one to aim at it.",
	content.BossIdea:  "There is no fleeing a boss, but it keeps to a pattern. Weaken works on it once.",
	content.CrushIdea: "A wound-up blow cannot be dodged. Hit hard enough to spoil it, " +
		"which any hit of your vessel's does, or Guard and take half.",
	content.SweepIdea:   "A sweep strikes all who stand in front. Spoil it, or brace and take half.",
	content.RiposteIdea: "This is the round to heal, cast, brace or thin its followers. Only blows are answered.",
	content.ReelIdea:    "It has overreached. Now is the time for your hardest blows.",
	content.SpellIdea:   "No guard stops a spell, but hitting the caster hard enough spoils it.",
	content.RowIdea:     "Blows fall on the front row. Under More, a hero who is badly hurt can fall back.",
	content.LeaderIdea:  "The one with the crown leads them. Fell it, and the rest may flee or yield.",
	content.BindIdea:    "A beast or a vessel can be bound. Subdue it to a quarter of its HP, then throw a scroll.",
	content.FeatIdea:    "Each hero has one feat in them between rests, and learns more at levels 5 and 9.",
	content.ParleyIdea:  "The more of them are gone, the likelier the rest are to yield. Parley is under More.",
	content.KnackIdea:   "Each kind of captive has a knack. It helps on the way even when another does the fighting.",
	content.GearIdea:    "The pack holds better armour than a hero wears. Equip what you find, under Party.",
	content.PotionIdea:  "The pack holds a potion that makes a hero stronger for good. Drink it now, under Party.",
	content.ChaseIdea:   "Those who scatter can be chased, for their gold or to bind one. It earns no experience.",
}
