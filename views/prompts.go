package views

import (
	"cmp"
	"fmt"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/content"
	"chamberlain/domain/event"
	"chamberlain/domain/field"
	"chamberlain/domain/scene"
)

// A prompt is the wording of an input.
type prompt struct {
	of          *field.Key
	Label       string // by default, the field's own
	Placeholder string
	blank       string                    // a placeholder only for an input that starts empty
	names       map[string]string         // of options, by value
	option      func(scene.Option) string // words the others; by default, with their name or their value
}

var hands = map[string]string{field.OwnDice.Off: "App dice", field.OwnDice.On: "Real dice"}

var prompts = map[*field.Key]prompt{
	field.Who.Key: {Label: "For", option: func(o scene.Option) string {
		return fmt.Sprintf("%s, %d/%d", o.Name, o.Figure, o.Of)
	}},
	field.Item.Key: {option: func(o scene.Option) string {
		return o.Name + when(o.Figure > 0, fmt.Sprintf(" (has %d)", o.Figure))
	}},
	field.Attribute.Key: {Label: "+1 every second level", option: func(o scene.Option) string {
		return content.Attribute(o.Value).Name()
	}},
	field.Likelihood: {Label: "A yes is", option: func(o scene.Option) string {
		return o.Name + ", " + percent(o.Figure)
	}},
	field.Depth.Key: {option: func(o scene.Option) string { return "Depth " + o.Value }},

	field.Answer.Key: {Label: "The party's answer"},
	field.Name.Key:   {blank: "rolled"},
	field.Weapon.Key: {names: map[string]string{"0": "None"}},
	field.Armour.Key: {names: map[string]string{"0": "None"}},

	field.ChamberType.Key: {Label: "Chamber", names: map[string]string{"": "Any chamber"}},
	field.Trap.Key:        {names: map[string]string{"": "Any kind"}},
	field.ReadAloud.Key:   {Label: "Read aloud"},
	field.Notes.Key:       {Label: "GM notes"},
	field.Beside.Key: {
		Label: "Others here", names: map[string]string{field.Beside.Off: "Replace them", field.Beside.On: "Keep them"},
	},

	field.ToX.Key:         {Label: "X"},
	field.ToY.Key:         {Label: "Y"},
	field.Reach.Key:       {Label: "Tiles around"},
	field.ZoneReach.Key:   {Label: "Tiles around"},
	field.Lock.Key:        {Label: "Lock, if locked"},
	field.Repeats.Key:     {Label: "Every time"},
	field.Enemy.Key:       {Label: "Foe or vessel"},
	field.BossHP.Key:      {Label: "A boss's HP", Placeholder: "no boss"},
	field.BossPattern.Key: {Label: "Its pattern, round by round", Placeholder: event.Joined(content.Beats, ", ")},
	field.HowMany.Key:     {Label: "How many"},
	field.Level.Key:       {blank: "by depth"},
	field.VesselLevel.Key: {Label: "Or a vessel's level", blank: fmt.Sprint("up to ", field.VesselLevel.Most)},
	field.WeaponMagic.Key: {Label: "Magic"},
	field.ArmourMagic.Key: {Label: "Magic"},

	field.Story.Key:    {Placeholder: "in your own words"},
	field.Speaker.Key:  {Label: "As", names: map[string]string{"": "The narrator"}},
	field.Status.Key:   {Label: "They are"},
	field.Rounds.Key:   {Placeholder: "until lifted"},
	field.Aim.Key:      {Label: "To hit", option: signed},
	field.Exposure.Key: {Label: "To be hit", option: signed},
	field.Stuns.Key:    naming("Their turns", map[string]string{field.Stuns.Off: "Kept", field.Stuns.On: "Lost"}),
	field.WayOut.Key:   {Label: "They"},
	field.Pool.Key:     {Label: "Dice, such as 2d6"},
	field.EnemiesWait.Key: {names: map[string]string{
		field.EnemiesWait.Off: "Act by themselves", field.EnemiesWait.On: "Wait for me to send them",
	}},
	field.HiddenIntents.Key: {Label: "Their intents are", names: map[string]string{
		field.HiddenIntents.Off: "Shown to the players", field.HiddenIntents.On: "For my eyes only",
	}},

	field.Question.Key:    {Label: "A yes-or-no question"},
	field.Note.Key:        {Label: "Your note"},
	field.Message.Key:     {Label: "Say", Placeholder: "Say something"},
	field.To:              {names: map[string]string{"": "Everyone"}},
	field.Formula.Key:     {Label: "Dice, such as 4d6kh3 + 2"},
	field.WanderTable.Key: {Label: field.WanderTable.Label, names: map[string]string{"": "No table"}},
	field.RumourTable.Key: {Label: field.RumourTable.Label, names: map[string]string{"": "No table"}},
	field.RollTable:       {Label: "One of your tables"},
	field.Face.Key:        {Label: "Or type it"},
	field.OwnDice.Key:     {Label: "Your heroes roll", names: hands},
	field.EnemyDice.Key:   {Label: "Enemies roll", names: hands},
	field.TableDice.Key:   {Label: "Table rolls use", names: hands},
	field.Player:          {Label: "Played by"},
	field.Steering:        {Label: "Who steers the party"},
	field.Vague.Key:       {Label: "Enemies' HP shows as"},
	field.Title.Key:       {Label: "Name"},
	field.Stocked.Key:     {Label: "Stock it with encounters"},

	field.Likeness: {names: map[string]string{"": "It is now"}},
	field.Proper.Key: {
		names: map[string]string{field.Proper.Off: "A kind, with a “the”",
			field.Proper.On: "One person, with no “the”"},
	},
	field.Mind.Key: {names: map[string]string{
		string(field.Speaks): "Speaks, and may yield", string(content.Beast): "A beast: may flee",
		string(content.Mindless): "Mindless: fights on",
	}},
	field.Implacable.Key: {
		names: map[string]string{field.Implacable.Off: "As the dice say", field.Implacable.On: "Always hostile"},
	},
	field.Levels.Key:    {Label: field.Levels.Label + ", or a range: 2-4"},
	field.GroupSize.Key: {Label: field.GroupSize.Label + ": 2-5, or dice"},
	field.Stats.Key:     {Label: field.Stats.Label + ", for the GM alone", Placeholder: "HD 2 · AC 13 · Morale 7"},
	field.Depths.Key:    {Placeholder: "never"},
	field.Traits.Key:    {Label: field.Traits.Label + ", with commas"},
	field.Spells.Key:    {Label: "Spells, with spellcasting"},
	field.Summons.Key:   {Label: "Summons, with summoning"},
	field.Verbs.Key:     {Label: field.Verbs.Label + `, such as "bites", one a line`},
	field.Damage.Key:    {Placeholder: "none"},
	field.Triggers.Key:  {Label: field.Triggers.Label + ", one a line"},
	field.Springs.Key:   {Label: field.Springs.Label + ", one a line"},
	field.Where.Key:     {Label: field.Where.Label + " that it is rolled in", Placeholder: "any"},
	field.Lead:          {names: map[string]string{"": "As it is"}},
	field.LeadSize.Key:  {Placeholder: "1"},
	field.Sights.Key:    {Label: field.Sights.Label + ", one a line"},

	field.Drops[0]:   {names: map[string]string{"": "Nothing"}},
	field.Drops[1]:   {names: map[string]string{"": "Nothing"}},
	field.Sturdy.Key: {names: map[string]string{field.Sturdy.Off: "Yes, like any other", field.Sturdy.On: "Never"}},
	field.Raises.Key: {names: map[string]string{"": "Nothing", "st": "ST", "dx": "DX", "iq": "IQ", "hp": "Max HP"}},
	field.Standing.Key: {Label: "Standing with the party", option: func(o scene.Option) string {
		standing, _ := field.Standing.Read(o.Value)
		return standingWords(standing)
	}},
}

func signed(o scene.Option) string {
	return either(o.Figure == 0, "As usual", fmt.Sprintf("%+d%%", o.Figure))
}

// prompt words the nth of a button's inputs.
func (b *button) prompt(n int) prompt {
	in := b.Inputs[n]
	p := prompts[in.Key]
	for _, own := range b.reworded {
		if own.of != in.Key {
			continue
		}
		if own.option != nil || own.names != nil {
			p.names, p.option = own.names, own.option
		}
		if own.Placeholder != "" {
			p.Placeholder, p.blank = own.Placeholder, ""
		}
		p.Label = cmp.Or(own.Label, p.Label)
	}
	p.Label, p.Placeholder = cmp.Or(p.Label, in.Key.Label), p.Placeholder+when(in.Text == "", p.blank)
	return p
}

func (p prompt) name(o scene.Option) string {
	if name, named := p.names[o.Value]; named {
		return name
	}
	if p.option != nil {
		return p.option(o)
	}
	return cmp.Or(o.Name, event.Title(o.Value), "None")
}

// optionGroups splits options into runs that share a group.
func optionGroups(options []scene.Option) (groups [][]scene.Option) {
	for len(options) > 0 {
		end := slices.IndexFunc(options, func(o scene.Option) bool {
			return o.Group != options[0].Group || o.Group == scene.OnLevel && o.Figure != options[0].Figure
		})
		if end < 0 {
			end = len(options)
		}
		groups, options = append(groups, options[:end]), options[end:]
	}
	return groups
}

func groupName(o scene.Option) string {
	switch o.Group {
	case scene.LocalFoes:
		return fmt.Sprint("Found at depth ", o.Figure)
	case scene.OtherFoes:
		return "Other foes"
	case scene.OnLevel:
		return fmt.Sprint("Level ", o.Figure)
	}
	return cmp.Or(groupNames[o.Group], event.Title(o.Group))
}

var groupNames = map[scene.Group]string{
	scene.OwnRows: "Your own", scene.Scripted: "Encounters, with choices of their own",
	scene.Group(adventure.PersonKind): "People", scene.Group(adventure.FactionKind): "Factions",
	scene.Group(adventure.SecretKind): "Secrets", scene.Group(adventure.HandoutKind): "Handouts",
	scene.Group(adventure.TableKind): "Roll tables",
	scene.Group(adventure.ItemKind):  "Things", scene.Group(adventure.ChamberKind): "Chambers by themselves",
	scene.Group(adventure.BringOut): "Bring out", scene.Group(adventure.Entering): "On entering",
	scene.Group(adventure.Lay): "Carry to the last Boss Chamber", scene.Group(adventure.Learn): "Find out",
	scene.Group(adventure.Meeting): "On meeting",
	scene.Group(adventure.Falling): "When someone falls", scene.Group(adventure.Marking): "When a mark is set",
}
