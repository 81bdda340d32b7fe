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

func obstacleCommands() []ui.Command {
	return []ui.Command{
		{Name: "obstacle set", Description: "GM: privately write one rung of this chase", Handle: setObstacle, Options: []ui.Option{
			ui.Opt(discord.IntOption, "rung", "Which rung; round 1 uses rung 1").Between(1, rundown.Rungs).Needed(),
			ui.Opt(discord.TextOption, "obstacle", "What is in the way").Needed(),
			ui.Opt(discord.TextOption, "toll", "A skill to pass first, such as Mobility, or Force, pursuers only"),
			ui.Opt(discord.TextOption, "tilt", "Who gets an advantage die: a side, a role, or both"),
			ui.Opt(discord.BoolOption, "crowded", "Each failed Toll here makes 1 Collateral"),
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
	number, crowded := ui.ValueOf(v.Int("rung")), ui.ValueOf(v.Bool("crowded"))
	rung, err := ladder.ParseRung(r.Options["obstacle"], r.Options["toll"], r.Options["tilt"])
	if err = cmp.Or(v.Err, err); err != nil {
		return ui.Reply{}, err
	}
	if number < 1 || number > rundown.Rungs {
		return ui.Reply{}, table.Refuse(table.BadInput, "A ladder has rungs 1 to %d. Choose one of those.", rundown.Rungs)
	}
	rung.Crowded = rung.Crowded || crowded
	content := r.Say(written)
	reply, err := ui.Act(r, chase.GMOnly, func(p *play) error {
		rewritten := p.Ladder
		if old := rewritten[number-1]; !old.Blank() {
			parts := append([]string{ladder.Title(old, r.Say(blankRung))}, ladder.Wording(r.Print).Terms(old)...)
			content += "\n" + r.Say("It replaces: %s", markup.Escape(strings.Join(parts, ui.Dot)))
		}
		rewritten[number-1] = rung
		return p.do(rundown.Rewrite{Ladder: rewritten})
	})
	return reply.With(discord.Message{
		Content: content,
		Embeds:  []discord.Embed{{Color: ui.PanelColor, Fields: []discord.Field{rungField(r.Printer, number, rung, ladder.Wording.Explain)}}},
	}), err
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
	Name: "rungs", Label: "One rung a line: obstacle | Toll | Tilt", Long: true,
	Placeholder: "Noodle stalls [C] | Mobility | prey\nLocked door | Force, pursuers only |\nGantries | | Cutters",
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
	return ui.Fingerprint(ladder.Format(rundown.Ladder{rung}))
}

// formText leaves the box of a blank ladder empty, so that its example shows.
func formText(l rundown.Ladder) string {
	if l == (rundown.Ladder{}) {
		return ""
	}
	return strings.TrimSpace(ladder.Format(l))
}

func submitRungs(r *ui.Request) (ui.Reply, error) {
	reading, err := readRungs(r)
	if err != nil {
		return ui.Reply{}, err
	}
	reply, err := ui.Act(r, chase.GMOnly, func(p *play) error {
		for i, rung := range reading.Ladder {
			if rungPrint(rung) == r.Button.Arg(i) { // untouched in the form, so any newer edit stands
				reading.Ladder[i] = p.Ladder[i]
			}
		}
		return p.do(rundown.Rewrite{Ladder: reading.Ladder})
	})
	reply.Message = ladderReply(r.Printer, r.Say(written), r.Say(theLadder), reading).Message
	return reply, err
}
