package rundownui

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/bot/internal/words"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

const (
	blankLadder = "blank"
	noEdge      = rundown.Edge("none")
)

// settingOptions are those that /chase start sets and /chase adjust changes.
func settingOptions() []ui.Option {
	return []ui.Option{
		ui.Choice("terrain", "RUNDOWN: how both sides travel", rundown.Terrains()...),
		ui.Choice("maneuverability", "RUNDOWN: the vehicles' rating for Driving (C unless set)", rundown.Ratings()...),
		ui.Choice("prey_terrain", "RUNDOWN: how the prey travel, if that differs", rundown.Terrains()...),
		ui.Choice("prey_maneuverability", "RUNDOWN: the prey's vehicle, if that differs", rundown.Ratings()...),
		ui.Opt(discord.TextOption, "npc_dice", "RUNDOWN: the NPC side's two dice, such as B C or d10 d8 (B B unless set)"),
		ui.Choice("npc_edge", "RUNDOWN: an edge on all the NPC side's role rolls", rundown.Advantage, rundown.Disadvantage, noEdge),
		ui.Opt(discord.BoolOption, "autopilot", "RUNDOWN: the NPC side runs by itself, and the GM's presses are for a character"),
	}
}

func startOptions() []ui.Option {
	return append([]ui.Option{
		ui.Completed("ladder", "RUNDOWN: a built-in ladder, one of yours, or blank", completeLadders),
		ui.Opt(discord.IntOption, "lead", "RUNDOWN: 3 is close, 4 standard and 5 distant").Between(1, rundown.MaxLead-1),
	}, settingOptions()...)
}

// readSettings reads settingOptions.
func readSettings(v *ui.Values) rundown.Adjust {
	var a rundown.Adjust
	a.Terrain.Pursuers = ui.OneOf(v, "terrain", rundown.Terrains()...)
	a.Terrain.Prey = cmp.Or(ui.OneOf(v, "prey_terrain", rundown.Terrains()...), a.Terrain.Pursuers)
	a.Maneuverability.Pursuers = ui.OneOf(v, "maneuverability", rundown.Ratings()...)
	a.Maneuverability.Prey = cmp.Or(ui.OneOf(v, "prey_maneuverability", rundown.Ratings()...), a.Maneuverability.Pursuers)
	a.NPCDice = ui.Read(v, "npc_dice", rundown.ParsePair)
	a.Autopilot = v.Bool("autopilot")
	if a.NPCEdge = ui.OneOf(v, "npc_edge", rundown.Advantage, rundown.Disadvantage, noEdge); ui.ValueOf(a.NPCEdge) == noEdge {
		a.NPCEdge = new(rundown.Edge)
	}
	return a
}

// Start sets up round 1.
func (p *play) Start(r *ui.Request) error {
	c := p.Chase
	if c.Sample {
		return p.startSample()
	}
	v := r.Values()
	settings := readSettings(v)
	setup := rundown.Setup{Lead: ui.ValueOf(v.Int("lead"))}
	named := ui.Read(v, "npc", table.Name)
	if v.Err != nil {
		return v.Err
	}
	chosen, err := chooseLadder(r, ui.ValueOf(v.Text("ladder")), cmp.Or(ui.ValueOf(settings.Terrain.Prey), rundown.Foot))
	if err != nil {
		return err
	}
	c.Title, setup.Ladder = cmp.Or(c.Title, chosen.Name), chosen.Ladder
	for _, side := range table.Sides() {
		*setup.Travel.Of(side) = rundown.Travel{Terrain: ui.ValueOf(*settings.Terrain.Of(side)), Maneuverability: ui.ValueOf(*settings.Maneuverability.Of(side))}
		if settings.Terrain.Prey == nil { // a named ladder brings its own
			setup.Travel.Of(side).Terrain = chosen.Terrain
		}
	}

	setup.NPC = rundown.NPC{Dice: ui.ValueOf(settings.NPCDice), Edge: ui.ValueOf(settings.NPCEdge), Autopilot: ui.ValueOf(settings.Autopilot)}
	if c.Players != "" {
		setup.NPC.Side = c.Players.Other()
		setup.NPC.Seat = c.Seat(chase.Member{Name: cmp.Or(ui.ValueOf(named), p.Say(npcName(setup.NPC.Side))), Extra: true})
	} else if named != nil || setup.NPC != (rundown.NPC{}) {
		return table.Refuse(table.BadInput, "With players on both sides there is no NPC side. Leave out the NPC options, and add NPCs with /chase add.")
	}
	return p.Step(rundown.Start(setup, p.env()))
}

func npcName(side table.Side) table.Message { return side.Pick("The suspect", "The hunter") }

// chooseLadder finds the ladder named, among the GM's own first, or picks a
// built-in one for the terrain. The GM's own come back nameless, since the name
// is theirs to keep and might give something away.
func chooseLadder(r *ui.Request, name string, terrain rundown.Terrain) (ladder.Builtin, error) {
	builtins := ladder.Builtins()
	if name == "" {
		suited := slices.DeleteFunc(slices.Clone(builtins), func(b ladder.Builtin) bool { return b.Terrain != terrain })
		return translated(r.Printer, suited[rand.IntN(len(suited))]), nil
	}
	own, err := ladders.Own(r).List()
	if err != nil {
		return ladder.Builtin{}, err
	}
	switch i, err := ui.Find(ladderLabels(r.Printer, own), name, "There is no ladder that is yours or built in called %s. Choose one from the list that appears as you type."); {
	case err != nil:
		return ladder.Builtin{}, err
	case i < len(own):
		saved, err := ladders.Decode(own[i].Name, own[i].Value)
		return ladder.Builtin{Ladder: saved}, err
	case i == len(own):
		return ladder.Builtin{}, nil
	default:
		return translated(r.Printer, builtins[i-len(own)-1]), nil
	}
}

func translated(p *words.Printer, b ladder.Builtin) ladder.Builtin {
	texts := []*string{&b.Name}
	for i := range b.Ladder {
		texts = append(texts, &b.Ladder[i].Obstacle, &b.Ladder[i].Toll.Note, &b.Ladder[i].Tilt.Note)
	}
	for _, text := range texts {
		*text = p.Say(table.Message(*text))
	}
	return b
}

// ladderLabels lists the GM's own ladders, then the blank one, then the built-in ones.
func ladderLabels(p *words.Printer, own []ui.Saved) []string {
	labels := append(ui.Names(own), blankLadder)
	for _, b := range ladder.Builtins() {
		labels = append(labels, p.Say(table.Message(b.Name))+" ("+p.Say(terrainValues[b.Terrain])+")")
	}
	return labels
}

func completeLadders(r *ui.Request) ([]string, error) {
	own, err := ladders.Own(r).List()
	return ladderLabels(r.Printer, own), err
}
