package rundownui

import (
	"cmp"
	"strings"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/markup"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

const noTerrain rundown.Terrain = "none"

var rungTerrains = append(rundown.Terrains(), noTerrain)

func obstacleCommands() []ui.Command {
	return []ui.Command{
		{Name: "obstacle set", Description: "GM: privately write one rung of this chase", Handle: setObstacle, Options: []ui.Option{
			ui.Opt(discord.IntOption, "rung", "Which rung; round 1 uses rung 1").Between(1, rundown.Rungs).Needed(),
			ui.Opt(discord.TextOption, "obstacle", "What is in the way; a new one clears the Toll, Tilt and crowd unless you give them"),
			ui.Opt(discord.TextOption, "toll", "A skill to pass first, such as Mobility, or Force, pursuers only"),
			ui.Opt(discord.TextOption, "tilt", "Who gets an advantage die: a side, a role, or both"),
			ui.Opt(discord.BoolOption, "crowded", "Each failed Toll here makes 1 Collateral"),
			ui.Opt(discord.TextOption, "read_aloud", "Shown to the table when the rung is reached; - removes it"),
			ui.Opt(discord.TextOption, "gm_notes", "Shown only to you; - removes them"),
			ui.Opt(discord.TextOption, "image", "The https address of a picture to show with the rung; - removes it"),
			ui.Choice("terrain", "What both sides change to at this rung", rungTerrains...),
		}},
		{Name: "obstacle list", Description: "GM: privately see this chase's whole ladder", Handle: listObstacles},
		{Name: "obstacle edit", Description: "GM: write all six rungs of this chase in one form", Handle: editObstacles},
	}
}

const (
	written   table.Message = "Written. The table is told only that the ladder changed."
	theLadder table.Message = "The ladder"
	blankRung table.Message = "(blank)"
)

func setObstacle(r *ui.Request) (ui.Reply, error) {
	v := r.Values()
	number := ui.ValueOf(v.Int("rung"))
	if v.Err == nil && (number < 1 || number > rundown.Rungs) {
		return ui.Reply{}, table.Refuse(table.BadInput, "A ladder has rungs 1 to %d. Choose one of those.", rundown.Rungs)
	}
	shown := discord.Message{Content: r.Say(written)}
	reply, err := ui.Act(r, chase.GMOnly, func(p *play) error {
		if v.Err != nil {
			return v.Err
		}
		rewritten, old := p.Ladder, p.Ladder[number-1]
		rung, err := amended(old, r)
		if err != nil {
			return err
		}
		if was := bareRung(old); !was.Blank() && was != bareRung(rung) {
			parts := append([]string{ladder.Title(was, r.Say(blankRung))}, ladder.Wording(r.Print).Terms(was)...)
			shown.Content += "\n" + r.Say("It replaces: %s", markup.Escape(strings.Join(parts, ui.Dot)))
		}
		shown.Embeds = []discord.Embed{{Color: ui.PanelColor, Fields: ownRungFields(r.Printer, number, rung, discord.MaxField)}}
		if number == p.Round && old.Terrain != "" && rung.Terrain == "" {
			shown.Content += "\n" + r.Say("The chase has already changed terrain here. Change it back at the GM desk.")
		}
		rewritten[number-1] = rung
		return p.do(rundown.Rewrite{Ladder: rewritten})
	})
	return reply.With(shown), err
}

// amended returns a rung with the options of /obstacle set. A new obstacle starts
// its rules afresh; whatever else is not given is kept.
func amended(rung rundown.Rung, r *ui.Request) (rundown.Rung, error) {
	v := r.Values()
	typed, err := ladder.ParseRung(r.Options["obstacle"], r.Options["toll"], r.Options["tilt"])
	fresh := v.Text("obstacle") != nil
	if fresh {
		rung.Obstacle, rung.Crowded = typed.Obstacle, false
	}
	if fresh || v.Text("toll") != nil {
		rung.Toll = typed.Toll
	}
	if fresh || v.Text("tilt") != nil {
		rung.Tilt = typed.Tilt
	}
	rung.Crowded = typed.Crowded || *cmp.Or(v.Bool("crowded"), &rung.Crowded)
	if rung.Terrain = *cmp.Or(ui.OneOf(v, "terrain", rungTerrains...), &rung.Terrain); rung.Terrain == noTerrain {
		rung.Terrain = ""
	}
	err = cmp.Or(err, v.Err, ladder.SetScenery(&rung, v.Text("read_aloud"), v.Text("gm_notes"), v.Text("image")))
	return rung, err
}

func listObstacles(r *ui.Request) (ui.Reply, error) {
	p, err := ui.Look[*play](r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	return ladderReply(r.Printer, r.Say("Only you see this."), r.Say(theLadder), ladder.Reading{Ladder: p.Ladder}), nil
}

// rungsInput is the box that holds a whole ladder.
var rungsInput = ui.Input{
	Name: "rungs", Label: "Six rungs (rung 6 should force an ending)", Long: true,
	Placeholder: "Obstacle | Toll | Tilt\nNoodle stalls [C] | Mobility | prey\nLocked door | Force, pursuers only |",
}

func readRungs(r *ui.Request) (ladder.Reading, error) {
	return ladder.Parse([]byte(r.Options[rungsInput.Name]))
}

// rungsForm's arguments are the fingerprints of the rungs that it opened with.
var rungsForm = &ui.FormKind{Verb: "rungs-form", Title: "This chase's ladder", Inputs: []ui.Input{rungsInput}}

func editObstacles(r *ui.Request) (ui.Reply, error) {
	p, err := ui.Look[*play](r, chase.GMOnly)
	if err != nil {
		return ui.Reply{}, err
	}
	if p.FirstOpenRung() > rundown.Rungs {
		return ui.Reply{}, table.Refuse(table.NotOpen, "No rung of this chase can change any more. Prepare the next chase's with /ladder new.")
	}
	return p.editRungs(), nil
}

func (p *play) editRungs() ui.Reply {
	var prints []string
	for _, rung := range p.Ladder {
		prints = append(prints, rungPrint(rung))
	}
	return rungsForm.Open(p.Printer, p.UntilChaseEnds("", prints...), map[string]string{rungsInput.Name: formText(p.Ladder)})
}

func rungPrint(rung rundown.Rung) string {
	return ui.Fingerprint(ladder.Format(rundown.Ladder{bareRung(rung)}))
}

// formText leaves the box of a blank ladder empty, so that its example shows.
func formText(l rundown.Ladder) string {
	if l = bare(l); l == (rundown.Ladder{}) {
		return ""
	}
	return strings.TrimSpace(ladder.FormatScene(ladder.Scene{Ladder: l}))
}

func submitRungs(r *ui.Request) (ui.Reply, error) {
	reading, err := readRungs(r)
	if err != nil {
		return ui.Reply{}, err
	}
	reply, err := ui.Act(r, chase.GMOnly, func(p *play) error {
		typed := reading.Ladder
		reading.Ladder = dressed(r, typed, p.Ladder)
		for i, rung := range typed {
			if rungPrint(rung) == r.Button.Arg(i) && rung == bareRung(rung) { // untouched in the form, so any newer edit stands
				reading.Ladder[i] = p.Ladder[i]
			}
		}
		return p.do(rundown.Rewrite{Ladder: reading.Ladder})
	})
	if !isEmpty(reading.Setup) {
		reading.Setup = ladder.Setup{}
		r.Aside(r.Say("This chase has started, so I took the rungs and left out the set-up. Change that with `/chase adjust`."))
	}
	reply.Message = ladderReply(r.Printer, r.Say(written), r.Say(theLadder), reading).Message
	return reply, err
}
