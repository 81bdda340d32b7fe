package rundownui

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
	"chasebot/persist"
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
	if a.NPCEdge = ui.OneOf(v, "npc_edge", rundown.Advantage, rundown.Disadvantage, noEdge); ui.Or(a.NPCEdge) == noEdge {
		a.NPCEdge = new(rundown.Edge)
	}
	return a
}

// Start sets up round 1.
func (Ruleset) Start(r *ui.Request, c *chase.Chase) error {
	if c.Sample {
		return startSample(r, c)
	}
	v := r.Values()
	settings := readSettings(v)
	setup := rundown.Setup{Lead: ui.Or(v.Int("lead"))}
	npcName := ui.Read(v, "npc", table.Name)
	if v.Err != nil {
		return v.Err
	}
	chosen, err := chooseLadder(r, ui.Or(v.Text("ladder")), cmp.Or(ui.Or(settings.Terrain.Prey), rundown.Foot))
	if err != nil {
		return err
	}
	c.Title, setup.Ladder = cmp.Or(c.Title, chosen.Name, "The chase"), chosen.Ladder
	for _, side := range table.Sides() {
		*setup.Travel.Of(side) = rundown.Travel{Terrain: ui.Or(*settings.Terrain.Of(side)), Maneuverability: ui.Or(*settings.Maneuverability.Of(side))}
		if settings.Terrain.Prey == nil { // a named ladder brings its own
			setup.Travel.Of(side).Terrain = chosen.Terrain
		}
	}

	setup.NPC = rundown.NPC{Dice: ui.Or(settings.NPCDice), Edge: ui.Or(settings.NPCEdge), Autopilot: ui.Or(settings.Autopilot)}
	if c.Players != "" {
		setup.NPC.Side = c.Players.Other()
		name := map[table.Side]string{table.Prey: "The suspect", table.Pursuers: "The hunter"}[setup.NPC.Side]
		setup.NPC.Seat = c.Seat(chase.Member{Name: cmp.Or(ui.Or(npcName), name), Extra: true})
	} else if npcName != nil || setup.NPC != (rundown.NPC{}) {
		return table.Refuse(table.BadInput, "With players on both sides there is no NPC side. Leave out the NPC options, and add NPCs with /chase add.")
	}
	return begin(c, setup)
}

// begin records round 1, with any actions that follow at once.
func begin(c *chase.Chase, setup rundown.Setup, actions ...rundown.Action) (err error) {
	p := &play{chase: c}
	if p.State, p.events, err = rundown.Start(setup, p.env()); err != nil {
		return err
	}
	for _, a := range actions {
		if err := p.do(a); err != nil {
			return err
		}
	}
	return chase.Record(c, p.State, p.events)
}

// chooseLadder finds the ladder named, among the GM's own first, or picks a
// built-in one for the terrain. The GM's own come back nameless, since the name
// is theirs to keep and might give something away.
func chooseLadder(r *ui.Request, name string, terrain rundown.Terrain) (ladder.Builtin, error) {
	builtins := ladder.Builtins()
	if name == "" {
		suited := slices.DeleteFunc(slices.Clone(builtins), func(b ladder.Builtin) bool { return b.Terrain != terrain })
		return suited[rand.IntN(len(suited))], nil
	}
	own, err := r.Store.Ladders(r.Owner()).List()
	if err != nil {
		return ladder.Builtin{}, err
	}
	switch i, err := ui.Find("ladder that is yours or built in", ladderLabels(own), name); {
	case err != nil:
		return ladder.Builtin{}, err
	case i < len(own):
		return ladder.Builtin{Ladder: own[i].Value}, nil
	case i == len(own):
		return ladder.Builtin{}, nil
	default:
		return builtins[i-len(own)-1], nil
	}
}

// ladderLabels lists the GM's own ladders, then the blank one, then the built-in ones.
func ladderLabels(own []persist.Item[rundown.Ladder]) []string {
	labels := append(names(own), blankLadder)
	for _, b := range ladder.Builtins() {
		labels = append(labels, b.Name+" ("+string(b.Terrain)+")")
	}
	return labels
}

func completeLadders(r *ui.Request) ([]string, error) {
	own, err := r.Store.Ladders(r.Owner()).List()
	return ladderLabels(own), err
}
